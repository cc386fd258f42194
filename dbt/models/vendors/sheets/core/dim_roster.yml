models:
  - name: dim_roster
    description: >
      One row per row of today's roster that `where` lets through, for all clients. A client's own view, with leavers
      kept, is its dim_agent.
    data_tests:
      - unique_grain:
          name: dim_roster_grain
          arguments: {columns: [source_file, source_row]}
    columns:
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: client, data_type: varchar, description: "The client's code or name, as typed."}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: start_date, data_type: date, description: The first day; null when open-ended.}
      - {name: end_date, data_type: date, description: The last day; null when open-ended.}
      - {name: unreadable_values, data_type: varchar, description: '{{ doc("unreadable_values") }}'}
      - {name: team_lead_email, data_type: varchar, description: "The team lead's address, if the roster gives one."}
