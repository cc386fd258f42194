data_tests:
  - name: reused_log_ids
    description: Rows of a contact log with one id and agent, and different times queued.
    config:
      meta:
        dagster: {ref: {name: fct_work_sessions}}
        fault: [feed]
        summary: >-
          Ids that a log gives to rows of one agent with different times: {failure_count:,}, such as {example}.
          {dropped_count:,} rows are taken for older versions.
        effect: Only the longest row of each counts.
        next: >-
          If the system reuses its ids, or each leg of a call should count, add a part that tells them apart to
          `contact_id`, such as the date or the leg's number.
  - name: unreadable_log_values
    description: Rows of a contact log with an unknown outcome, a time that cannot be read, or no id.
    config:
      meta:
        dagster: {ref: {name: fct_work_sessions}}
        fault: [feed, fault]
        summary: "Rows of a contact log that cannot be read: {failure_count:,}. The commonest causes: {commonest}."
        effect: Those contacts are in no figure.
        next: >-
          Say what an outcome means under the log's `values`, or how times are written in `time_format`. Either
          reaches the rows that have landed.
