models:
  - name: int_conversations
    description: >
      One row per conversation that a source describes, XO's or not, with the reason if its last close counts for
      nobody.
    data_tests:
      - unique_grain:
          name: int_conversations_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: conversation_id, description: "The conversation, before merges."}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - {name: created_at, description: '{{ doc("created_at") }}'}
      - {name: status, description: '{{ doc("status") }}'}
      - {name: last_closed_at, description: '{{ doc("last_closed_at") }}'}
      - {name: last_closed_date, description: '{{ doc("last_closed_date") }}'}
      - {name: initiator_agent_id_last_closed, description: '{{ doc("initiator_agent_id_last_closed") }}'}
      - {name: last_closer_eid, description: '{{ doc("last_closer_eid") }}'}
      - {name: last_channel, description: '{{ doc("last_channel") }}'}
      - {name: is_fcr_eligible, description: '{{ doc("is_fcr_eligible") }}'}
      - {name: is_fcr_success, description: '{{ doc("is_fcr_success") }}'}
      - {name: payment_count, description: '{{ doc("payment_count") }}'}
      - {name: payment_amount, description: '{{ doc("payment_amount") }}'}
      - {name: is_merged, description: "True when the conversation was absorbed, so that this row is ignored."}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: has_blank_close, description: "Whether it is closed, and lacks the time, the closer or the FCR flag."}
