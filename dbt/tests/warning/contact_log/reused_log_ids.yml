data_tests:
  - name: reused_log_ids
    description: Rows of a contact log with one id and agent, and different times queued.
    config:
      meta:
        dagster: {ref: {name: fct_work_sessions}}
        fault: [feed]
        summary: >-
          Ids that a log gives to rows of one agent with different times: {failure_count:,}.
          {dropped_count:,} rows are taken for older versions.
        subject: "{feed}: id {contact_id}, {source_file} row {source_row}"
        effect: Only the longest row of each counts.
        next: >-
          If the system reuses its ids, or each leg of a call should count, add a part that tells them apart to
          `contact_id`, such as the date or the leg's number.
