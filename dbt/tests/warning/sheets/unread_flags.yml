data_tests:
  - name: unread_flags
    description: Columns of a QA or CSAT sheet that look like a status or an auto-fail flag, and that nothing reads.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, header]
        summary: >-
          Unread columns that look like a status or an auto-fail flag: {failure_count:,}.
        subject: "{feed}, {header} has {counts}: add {line_to_read} or {line_to_ignore}"
        effect: Every row counts as typed, so drafts and calibrations may be in the scores, and auto-fails keep their points.
        next: Check the values, and add one of the two lines to that sheet in the client's file.
