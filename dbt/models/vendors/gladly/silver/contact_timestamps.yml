# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_contact_timestamps
        description: "Gladly's contact events, for holds and IVR selections."

models:
  - name: contact_timestamps
    description: >
      Gladly's contact events, for holds and IVR selections. One row per version of a record.
    data_tests:
      - unique_grain:
          name: contact_timestamps_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: contact_timestamps_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_contact_timestamps')"}
    columns:
      - {name: timestamp, description: "When the event was recorded. In UTC."}
      - {name: timestamp_text, description: '{{ doc("unreadable_text") }}'}
      - {name: event_type, description: "What happened."}
      - {name: initiator_type, description: "AGENT, AUTOMATION, CUSTOMER and so on."}
      - {name: initiator_id, description: "Who did it; an agent's id only for AGENT."}
      - {name: initiator_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: contact_id, description: "The contact."}
      - {name: contact_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: final_ivr_selection, description: "The caller's last menu choice."}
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
