models:
  - name: int_reassigned_sessions
    description: >
      One row per work session that still counts, though its file was saved again with that contact under other agents
      only.
    data_tests:
      - unique_grain:
          name: int_reassigned_sessions_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: The last batch that held it.}
      - {name: kpi_date, description: The day that it counts on.}
      - {name: contact_id, description: Its contact.}
      - {name: agent_id, description: "Its agent, as the file named them."}
      - {name: later_agents, description: Those under whom the file now has the contact.}
