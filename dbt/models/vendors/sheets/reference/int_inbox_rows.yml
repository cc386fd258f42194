models:
  - name: int_inbox_rows
    description: >
      One row per row of today's inbox glossary. Of two for one inbox, the last counts.
    data_tests:
      - unique_grain:
          name: int_inbox_rows_grain
          arguments: {columns: [source_file, source_row]}
    columns:
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: inbox_id, description: '{{ doc("inbox_id") }}'}
      - {name: inbox_name, description: '{{ doc("inbox_name") }}'}
      - {name: line_of_business, description: '{{ doc("line_of_business") }}'}
      - {name: staffed_by, description: '{{ doc("staffed_by") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
