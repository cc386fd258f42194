models:
  - name: int_active_topics
    description: >
      One row per conversation and active topic.
    data_tests:
      - unique_grain:
          name: int_active_topics_grain
          arguments: {columns: [conversation_id, topic_id]}
    columns:
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: topic_id, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, description: '{{ doc("topic_name") }}'}
      - {name: topic_count, description: How many active topics the conversation has.}
