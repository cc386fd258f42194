# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: sprout_cases
        description: "Sprout's cases, restated as they change."

models:
  - name: cases
    description: >
      Sprout's cases, restated as they change. One row per version of a record.
    data_tests:
      - unique_grain:
          name: cases_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: cases_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'sprout_cases')"}
    columns:
      - {name: case_id, description: "The case."}
      - {name: case_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: status, description: "OPEN, IN_PROGRESS, ON_HOLD or CLOSED."}
      - {name: created_time, description: "When it was opened. In UTC."}
      - {name: created_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: last_closed_time, description: "When it was last closed. In UTC."}
      - {name: last_closed_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: tags, description: "Its tags, as JSON."}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
