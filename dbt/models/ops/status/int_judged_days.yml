models:
  - name: int_judged_days
    description: >
      One row per day that the warning checks judge: those the run asked for, and those that got new rows. Nothing in
      Gold reads it.
    data_tests:
      - unique_grain:
          name: int_judged_days_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
