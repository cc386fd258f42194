models:
  - name: int_work_sessions
    description: >
      One row per contact and agent from every source, XO's or not, after merges, with the reason if it is left out. A
      vendor says in agent_named_by how its agent_id finds the roster: account, email, or any.
    data_tests:
      - unique_grain:
          name: int_work_sessions_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: agent_id, description: '{{ doc("agent_id") }}'}
      - {name: agent_named_by, description: "What agent_id is: an account, an email, or any of the ways to name an agent."}
      - {name: agent_email, description: "The agent's email, where the source gives one."}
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
      - {name: ended_at, description: '{{ doc("ended_at") }}'}
      - {name: handle_time, description: '{{ doc("handle_time") }}'}
      - {name: after_contact_time, description: '{{ doc("after_contact_time") }}'}
      - {name: hold_time, description: '{{ doc("hold_time") }}'}
      - {name: first_response_time, description: '{{ doc("first_response_time") }}'}
      - {name: ivr_selection, description: '{{ doc("ivr_selection") }}'}
      - {name: article_link_count, description: '{{ doc("article_link_count") }}'}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
