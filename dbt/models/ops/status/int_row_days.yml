models:
  - name: int_row_days
    description: >
      One row per feed and day on which it has a row.
    data_tests:
      - unique_grain:
          name: int_row_days_grain
          arguments: {columns: [feed, kpi_date]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: latest_batch_id, description: The latest batch that brought a row for that day.}
