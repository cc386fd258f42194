data_tests:
  - name: future_dates
    description: QA and CSAT rows dated after tomorrow.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Sheet rows dated after tomorrow: {failure_count:,}.
        subject: "{feed}, {source_file} row {source_row}: {kpi_date}"
        effect: They count on that day, and are missing from their own.
        next: Correct their dates, or set date_order if the day and month are swapped.
