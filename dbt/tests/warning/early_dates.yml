data_tests:
  - name: early_dates
    description: New contacts, evaluations and responses that are dated over a year before the client's start_date.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Rows dated over a year before start_date: {failure_count:,}.
        subject: "{feed}, {source_file} row {source_row}: {kpi_date}"
        effect: If the year was mistyped or misread, they are missing from their own day.
        next: Correct their dates, or set time_format if the year comes first, as in 26-Mar-15.
