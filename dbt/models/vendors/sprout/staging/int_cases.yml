models:
  - name: int_cases
    description: >
      One row per Sprout case, as last extracted.
    data_tests:
      - unique_grain:
          name: int_cases_grain
          arguments: {columns: [case_id]}
    columns:
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: case_id, description: '{{ doc("case_id") }}'}
      - {name: status, description: "OPEN, IN_PROGRESS, ON_HOLD or CLOSED."}
      - {name: created_at, description: "When the case was opened, in UTC."}
      - {name: last_closed_at, description: '{{ doc("last_closed_at") }}'}
      - {name: tags, description: "Its tags, as JSON."}
