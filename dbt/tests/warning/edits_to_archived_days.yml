data_tests:
  - name: edits_to_archived_days
    description: Rows that were added or changed on a day that is archived, or moved from one to a later day.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Rows added to, changed on or moved from archived days: {failure_count:,}.
        subject: "{feed}, {source_file} row {source_row}: {kpi_date}"
        effect: They are not counted. Those days stay as they were archived.
        next: Correct the date of a new row if it is wrong. To count the changes, put all the rows back and undo the archive.
