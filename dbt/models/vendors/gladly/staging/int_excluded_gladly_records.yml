models:
  - name: int_excluded_gladly_records
    description: >
      One row per Gladly record that is left out or has an unusable value. Older versions of a record, and events of
      kinds that no metric reads, are not listed.
    data_tests:
      - unique_grain:
          name: int_excluded_gladly_records_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: reason, description: '{{ doc("reason") }}'}
      - {name: is_counted, description: '{{ doc("is_counted") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: record_id, description: '{{ doc("record_id") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
