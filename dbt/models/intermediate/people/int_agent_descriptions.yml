models:
  - name: int_agent_descriptions
    description: >
      One row per employee and period, describing them by the roster row with the latest start. A period runs until the
      next starts, whatever the row's End Date.
    data_tests:
      - unique_grain:
          name: int_agent_descriptions_grain
          arguments: {columns: [eid, from_date]}
    columns:
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: from_date, description: '{{ doc("from_date") }}'}
      - {name: to_date, description: '{{ doc("to_date") }}'}
      - {name: agent_id, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, description: '{{ doc("team_lead") }}'}
      - {name: site, description: '{{ doc("site") }}'}
      - {name: team_lead_email, description: "That lead's address, in lower case, if the roster gives one."}
      - {name: team, description: "Whose page they are on: the lead's name, with the address if two leads share the name."}
