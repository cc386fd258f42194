models:
  - name: fct_excluded_records
    description: >
      One row per source row that is left out, wholly or in part. The table behind rpt_excluded_records.
    data_tests:
      - unique_grain:
          name: fct_excluded_records_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: reason, data_type: varchar, description: '{{ doc("reason") }}'}
      - {name: is_counted, data_type: boolean, description: '{{ doc("is_counted") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: record_id, data_type: varchar, description: '{{ doc("record_id") }}'}
      - {name: unreadable_values, data_type: varchar, description: '{{ doc("unreadable_values") }}'}
      - {name: row_key, data_type: varchar, description: '{{ doc("row_key") }}'}
