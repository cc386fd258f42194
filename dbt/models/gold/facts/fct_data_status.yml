models:
  - name: fct_data_status
    description: >
      One row per day and configured dated feed. The table behind rpt_data_status.
    data_tests:
      - unique_grain:
          name: fct_data_status_grain
          arguments: {columns: [kpi_date, feed]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - name: is_complete
        data_type: boolean
        description: >-
          From an API: the day was read at least two hours after it ended. From files: the feed has a row on a
          later day, and one on this day or before.
      - {name: is_final, data_type: boolean, description: '{{ doc("is_final") }}'}
      - {name: read_at, data_type: timestamp, description: '{{ doc("read_at") }}'}
