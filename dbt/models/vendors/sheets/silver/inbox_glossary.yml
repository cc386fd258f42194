# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gsheet_inbox_glossary
        description: "The name and line of business of each inbox."

models:
  - name: inbox_glossary
    description: >
      The name and line of business of each inbox. One row per version of a row, with the snapshots in which it stood;
      today's rows have no valid_to.
    data_tests:
      - unique_grain:
          name: inbox_glossary_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: inbox_glossary_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gsheet_inbox_glossary')"}
    columns:
      - {name: inbox_id, description: "The inbox, or a contact log's queue."}
      - {name: inbox_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: inbox_name, description: "Its name in reports."}
      - {name: line_of_business, description: "The line of business that it serves."}
      - {name: staffed_by, description: "XO if the inbox is ours, and anything else if it is not."}
      - {name: is_filtered, description: "Whether `where` or `skip_rows` leaves the row out."}
      - {name: other_cells, description: '{{ doc("other_cells") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: copy_number, description: '{{ doc("copy_number") }}'}
      - {name: valid_from_batch_id, description: '{{ doc("valid_from_batch_id") }}'}
      - {name: valid_from, description: '{{ doc("valid_from") }}'}
      - {name: valid_to_batch_id, description: '{{ doc("valid_to_batch_id") }}'}
      - {name: valid_to, description: '{{ doc("valid_to") }}'}
      - {name: version_key, description: '{{ doc("version_key") }}'}
