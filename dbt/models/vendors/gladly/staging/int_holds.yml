models:
  - name: int_holds
    description: >
      One row per hold that an agent started. Anyone's event can end it.
    data_tests:
      - unique_grain:
          name: int_holds_grain
          arguments: {columns: [contact_id, agent_id, started_at]}
    columns:
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: agent_id, description: '{{ doc("agent_id") }}'}
      - {name: started_at, description: "When the hold began, in UTC."}
      - {name: released_at, description: "The contact's next end or start of a hold, in UTC. Null if none came."}
