models:
  - name: int_conversation_events
    description: >
      One row per close, reopening and change of topic, after merges.
    data_tests:
      - unique_grain:
          name: int_conversation_events_grain
          arguments: {columns: [reported_conversation_id, event_at, event_type, topic_id, initiator_type, initiator_id], nullable: [topic_id, initiator_type, initiator_id]}
    columns:
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: reported_conversation_id, description: The conversation before merges.}
      - {name: event_at, description: "When it happened, in UTC."}
      - {name: event_type, description: What happened.}
      - {name: topic_id, description: '{{ doc("topic_id") }}'}
      - {name: initiator_type, description: "AGENT, AUTOMATION and so on."}
      - {name: initiator_id, description: Who did it; an agent's account only for AGENT.}
