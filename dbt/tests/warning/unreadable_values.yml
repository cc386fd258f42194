data_tests:
  - name: unreadable_values
    description: >-
      Rows with a value that cannot be used, such as a score of "n/a" or an impossible date.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, fault]
        summary: >-
          Rows with a value that cannot be used: {failure_count:,}, of which {left_out_count:,} left out.
        subject: "{feed}, {source_file} row {source_row}: {fault}"
        effect: Those rows, or those values, are in no figure.
        next: Correct them at the source. rpt_excluded_records lists them all.
