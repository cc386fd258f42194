data_tests:
  - name: unreadable_log_values
    description: Rows of a contact log with an unknown outcome, a time that cannot be read, or no id.
    config:
      meta:
        dagster: {ref: {name: fct_work_sessions}}
        fault: [feed, fault]
        summary: "Rows of a contact log that cannot be read: {failure_count:,}."
        subject: "{feed}: {fault} ({row_count:,})"
        effect: Those contacts are in no figure.
        next: >-
          Say what an outcome means under the log's `values`, or how times are written in `time_format`. Either
          reaches the rows that have landed.
