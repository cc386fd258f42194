models:
  - name: fct_conversations
    description: >
      One row per conversation that an XO agent worked on or last closed. Columns from the export are null without an
      export row.
    data_tests:
      - unique_grain:
          name: fct_conversations_grain
          arguments: {columns: [conversation_id]}
    columns:
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, data_type: varchar, description: '{{ doc("customer_id") }}'}
      - {name: created_at, data_type: timestamp, description: '{{ doc("created_at") }}'}
      - {name: status, data_type: varchar, description: '{{ doc("status") }}'}
      - {name: first_closed_at, data_type: timestamp, description: "Its earliest close event, in UTC."}
      - name: eid
        data_type: varchar
        description: "The first closer, if XO's on that day. FCR goes to last_closer_eid instead."
      - {name: last_closed_at, data_type: timestamp, description: '{{ doc("last_closed_at") }}'}
      - {name: last_closed_date, data_type: date, description: '{{ doc("last_closed_date") }}'}
      - name: initiator_agent_id_last_closed
        data_type: varchar
        description: '{{ doc("initiator_agent_id_last_closed") }}'
      - {name: last_closer_eid, data_type: varchar, description: '{{ doc("last_closer_eid") }}'}
      - {name: last_channel, data_type: varchar, description: '{{ doc("last_channel") }}'}
      - {name: is_fcr_eligible, data_type: boolean, description: '{{ doc("is_fcr_eligible") }}'}
      - {name: is_fcr_success, data_type: boolean, description: '{{ doc("is_fcr_success") }}'}
      - {name: payment_count, data_type: bigint, description: '{{ doc("payment_count") }}'}
      - {name: payment_amount, data_type: "decimal(24, 6)", description: '{{ doc("payment_amount") }}'}
