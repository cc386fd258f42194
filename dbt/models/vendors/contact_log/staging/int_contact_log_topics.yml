models:
  - name: int_contact_log_topics
    description: >
      One row per conversation of a log and topic that any of its rows names.
    data_tests:
      - unique_grain:
          name: int_contact_log_topics_grain
          arguments: {columns: [conversation_id, topic_id]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: topic_id, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, description: '{{ doc("topic_name") }}'}
      - {name: added_at, description: "When the first such row was queued, in UTC."}
