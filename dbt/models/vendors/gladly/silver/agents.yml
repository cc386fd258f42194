# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_agents
        description: "Gladly's agents, the client's own included."

models:
  - name: agents
    description: >
      Gladly's agents, the client's own included. One row per version of a row, with the snapshots in which it stood;
      today's rows have no valid_to.
    data_tests:
      - unique_grain:
          name: agents_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: agents_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_agents')"}
    columns:
      - {name: id, description: "The agent's account."}
      - {name: id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: name, description: "Their name."}
      - {name: email_address, description: "Their login."}
      - {name: email_address_text, description: '{{ doc("unreadable_text") }}'}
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
