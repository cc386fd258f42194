data_tests:
  - name: edits_to_archived_days
    description: Rows that were added or changed on a day that is archived, or that left it while the others stay.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Rows added to, changed on or moved from archived days: {failure_count:,}.
        subject: "{feed}, {source_file} row {source_row}: {kpi_date}, {edit}"
        effect: >-
          Those days stay as they were archived. A row that has gone counts twice if it is now on a later day, with no
          id in its link.
        next: >-
          Put back a row that has gone, or correct the date of a new one.
          To count the changes, put all the rows back and undo the archive.
