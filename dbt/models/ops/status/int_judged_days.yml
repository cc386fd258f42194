models:
  - name: int_judged_days
    description: >
      One row per day that the warning checks judge: those the run asked for, those that got new rows, and those
      that new files completed. Nothing in Gold reads it.
    data_tests:
      - unique_grain:
          name: int_judged_days_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
