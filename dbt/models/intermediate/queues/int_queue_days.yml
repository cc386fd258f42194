models:
  - name: int_queue_days
    description: >
      One row per day on which a backlog is counted: from the first queued contact to the last day that the queues'
      feeds tell of.
    data_tests:
      - unique_grain:
          name: int_queue_days_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, description: '{{ doc("backlog_date") }}'}
