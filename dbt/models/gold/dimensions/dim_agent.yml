models:
  - name: dim_agent
    description: >
      One row per employee on this client's roster, leavers included, described by their latest row.
    data_tests:
      - unique_grain:
          name: dim_agent_grain
          arguments: {columns: [eid]}
    columns:
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
