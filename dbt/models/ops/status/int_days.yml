models:
  - name: int_days
    description: >
      One row per day, from the client's start or earliest activity to its latest activity or extraction.
    data_tests:
      - unique_grain:
          name: int_days_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, description: The day.}
