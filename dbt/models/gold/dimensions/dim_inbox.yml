models:
  - name: dim_inbox
    description: >
      One row per inbox in the glossary or on a work session.
    data_tests:
      - unique_grain:
          name: dim_inbox_grain
          arguments: {columns: [inbox_id]}
    columns:
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: inbox_name, data_type: varchar, description: '{{ doc("inbox_name") }}'}
      - {name: line_of_business, data_type: varchar, description: '{{ doc("line_of_business") }}'}
      - {name: staffed_by, data_type: varchar, description: '{{ doc("staffed_by") }}'}
