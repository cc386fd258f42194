models:
  - name: fct_work_sessions
    description: >
      One row per ended contact and XO agent, on the day the contact ended. A transferred contact has a row for each
      agent, with their own time.
    data_tests:
      - unique_grain:
          name: fct_work_sessions_grain
          arguments: {columns: [contact_id, agent_id]}
    columns:
      - name: contact_id
        data_type: varchar
        description: >
          The contact. From a contact log, its id follows the log's name, as in calls:123; so do the conversation's and
          the customer's.
      - {name: agent_id, data_type: varchar, description: "The agent, as the source names them."}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: kpi_hour, data_type: bigint, description: '{{ doc("kpi_hour") }}'}
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, data_type: varchar, description: '{{ doc("customer_id") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: direction, data_type: varchar, description: '{{ doc("direction") }}'}
      - {name: status, data_type: varchar, description: '{{ doc("status") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: inbox_name, data_type: varchar, description: '{{ doc("inbox_name") }}'}
      - {name: line_of_business, data_type: varchar, description: '{{ doc("line_of_business") }}'}
      - {name: started_at, data_type: timestamp, description: '{{ doc("started_at") }}'}
      - {name: ended_at, data_type: timestamp, description: '{{ doc("ended_at") }}'}
      - {name: handle_time, data_type: "decimal(24, 6)", description: '{{ doc("handle_time") }}'}
      - {name: after_contact_time, data_type: "decimal(24, 6)", description: '{{ doc("after_contact_time") }}'}
      - {name: hold_time, data_type: "decimal(24, 6)", description: '{{ doc("hold_time") }}'}
      - {name: first_response_time, data_type: "decimal(24, 6)", description: '{{ doc("first_response_time") }}'}
      - {name: ivr_selection, data_type: varchar, description: '{{ doc("ivr_selection") }}'}
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
