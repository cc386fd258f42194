models:
  - name: int_messages
    description: >
      One row per Sprout message, as last extracted, with its agent, and the reason if the brand wrote it and it is not
      counted.
    data_tests:
      - unique_grain:
          name: int_messages_grain
          arguments: {columns: [row_key]}
    columns:
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: message_id, description: '{{ doc("message_id") }}'}
      - {name: sent_at, description: '{{ doc("sent_at") }}'}
      - {name: network, description: "The network, as Sprout names it."}
      - {name: case_id, description: '{{ doc("case_id") }}'}
      - {name: author_id, description: The author's identity on that network.}
      - {name: is_from_brand, description: True when the brand's own profile wrote it.}
      - {name: sender_id, description: The Sprout user who sent it.}
      - {name: agent_email, description: '{{ doc("agent_email") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
