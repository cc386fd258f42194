# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_conversation_timestamps
        description: "Gladly's conversation events: closes, reopenings, topics and merges."

models:
  - name: conversation_timestamps
    description: >
      Gladly's conversation events: closes, reopenings, topics and merges. One row per version of a record.
    data_tests:
      - unique_grain:
          name: conversation_timestamps_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: conversation_timestamps_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_conversation_timestamps')"}
    columns:
      - {name: timestamp, description: "When the event was recorded. In UTC."}
      - {name: timestamp_text, description: '{{ doc("unreadable_text") }}'}
      - {name: event_type, description: "What happened."}
      - {name: initiator_type, description: "AGENT, AUTOMATION, CUSTOMER and so on."}
      - {name: initiator_id, description: "Who did it; an agent's id only for AGENT."}
      - {name: initiator_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: conversation_id, description: "The conversation; on a merge, the one that survives."}
      - {name: conversation_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: customer_id, description: "The customer; on a merge, the one that survives."}
      - {name: customer_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: topic_id, description: "The topic added or removed."}
      - {name: topic_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: topic_name, description: "That topic's name when the report was made."}
      - {name: merged_customer_id, description: "The customer that a merge absorbed."}
      - {name: merged_customer_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: merged_conversation_id, description: "The conversation that a merge absorbed."}
      - {name: merged_conversation_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: timezone_filter, description: "The zone of any time that has no offset."}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
