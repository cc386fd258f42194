models:
  - name: fct_topic_links
    description: >
      One row per conversation and each of its active topics; (Untagged) for one with none.
    data_tests:
      - unique_grain:
          name: fct_topic_links_grain
          arguments: {columns: [conversation_id, topic_id]}
    columns:
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: topic_id, data_type: varchar, description: '{{ doc("tree_topic_id") }}'}
      - {name: inbox_id, data_type: varchar, description: The inbox of the conversation's first XO work session.}
      - {name: topic_count, data_type: bigint, description: '{{ doc("linked_topic_count") }}'}
      - {name: is_first_topic, data_type: boolean, description: '{{ doc("is_first_topic") }}'}
      - {name: is_first_of_parent, data_type: boolean, description: '{{ doc("is_first_of_parent") }}'}
