models:
  - name: int_listed_rows
    description: >
      One row per source row that is left out, or counts only in part, from every feed.
    data_tests:
      - unique_grain:
          name: int_listed_rows_grain
          arguments: {columns: [feed, row_key, reason]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: record_id, description: '{{ doc("record_id") }}'}
      - {name: reason, description: '{{ doc("reason") }}'}
      - {name: is_counted, description: '{{ doc("is_counted") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
