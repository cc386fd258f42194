models:
  - name: int_conversation_events
    description: >
      One row per close, reopening, and addition or removal of a topic, after merges.
    data_tests:
      - unique_grain:
          name: int_conversation_events_grain
          arguments: {columns: [feed, conversation_id, event_at, event_kind, topic_id, initiator_id, is_by_agent], nullable: [topic_id, initiator_id, is_by_agent]}
    columns:
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: event_at, description: "When it happened, in UTC."}
      - {name: event_kind, description: "closed, reopened, topic_added or topic_removed."}
      - {name: topic_id, description: '{{ doc("topic_id") }}'}
      - {name: initiator_id, description: Who did it; an agent's account only for AGENT.}
      - {name: is_by_agent, description: Whether initiator_id is an agent's account.}
      - {name: feed, description: '{{ doc("feed") }}'}
