models:
  - name: fct_conversation_topics
    description: >
      One row per conversation, topic and instant at which it was added. Filter on is_active, and a join never repeats a
      topic.
    data_tests:
      - unique_grain:
          name: fct_conversation_topics_grain
          arguments: {columns: [conversation_id, topic_id, added_at]}
    columns:
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: topic_id, data_type: varchar, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, data_type: varchar, description: '{{ doc("topic_name") }}'}
      - {name: added_at, data_type: timestamp, description: "When the topic was added, in UTC."}
      - name: is_active
        data_type: boolean
        description: "True for the topic's latest addition, unless it was removed at or after that instant."
