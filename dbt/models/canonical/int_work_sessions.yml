models:
  - name: int_work_sessions
    description: >
      One row per contact and agent, XO's or not: the winning version, after merges, with the reason if it is left out.
    data_tests:
      - unique_grain:
          name: int_work_sessions_grain
          arguments: {columns: [record_hash]}
    columns:
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: agent_id, description: '{{ doc("agent_id") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: kpi_hour, description: '{{ doc("kpi_hour") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("inbox_id") }}'}
      - {name: direction, description: '{{ doc("direction") }}'}
      - {name: status, description: '{{ doc("status") }}'}
      - {name: started_at, description: '{{ doc("started_at") }}'}
      - {name: sla_fulfilled_at, description: "When the contact got its first response, in UTC."}
      - {name: ended_at, description: '{{ doc("ended_at") }}'}
      - {name: reported_handle_time, description: "Gladly's handle seconds, negative or not."}
      - {name: reported_after_contact_time, description: "Gladly's after-contact seconds, negative or not."}
      - name: is_first_agent
        description: "True for the first agent to accept, among the contact's ended work sessions, XO's or not."
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
