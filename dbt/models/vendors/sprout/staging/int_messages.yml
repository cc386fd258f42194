models:
  - name: int_messages
    description: >
      One row per Sprout message, as last extracted, with its agent, and the reason if the brand wrote it and it is not
      counted.
    data_tests:
      - unique_grain:
          name: int_messages_grain
          arguments: {columns: [record_hash]}
    columns:
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: message_id, description: '{{ doc("message_id") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: sent_at, description: '{{ doc("sent_at") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: kpi_hour, description: '{{ doc("kpi_hour") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: post_type, description: "The kind of direct message, comment or post."}
      - {name: case_id, description: '{{ doc("case_id") }}'}
      - {name: author_id, description: The author's identity on that network.}
      - {name: is_from_brand, description: True when the brand's own profile wrote it.}
      - name: is_agent_reply
        description: "True for a direct message, comment or case message that a user sent through Sprout, XO's or not."
      - {name: sender_id, description: The Sprout user who sent it.}
      - {name: agent_email, description: '{{ doc("agent_email") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
