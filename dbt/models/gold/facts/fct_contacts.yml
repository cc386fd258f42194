models:
  - name: fct_contacts
    description: >
      One row per contact that an XO agent worked on. The work session with the most handle time describes it.
    data_tests:
      - unique_grain:
          name: fct_contacts_grain
          arguments: {columns: [contact_id]}
    columns:
      - {name: contact_id, data_type: varchar, description: '{{ doc("contact_id") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: kpi_hour, data_type: bigint, description: '{{ doc("kpi_hour") }}'}
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, data_type: varchar, description: '{{ doc("customer_id") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: ended_at, data_type: timestamp, description: '{{ doc("ended_at") }}'}
      - name: eid
        data_type: varchar
        description: "The XO agent with the most handle time on it, then the greatest EID."
      - name: handle_time
        data_type: decimal(24, 6)
        description: "Seconds of handle time, summed over its XO agents. Null when none is timed."
      - {name: agent_count, data_type: bigint, description: How many XO agents worked on the contact.}
