models:
  - name: dim_topic
    description: >
      One row per topic that has been used, under today's name.
    data_tests:
      - unique_grain:
          name: dim_topic_grain
          arguments: {columns: [topic_id]}
    columns:
      - {name: topic_id, data_type: varchar, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, data_type: varchar, description: '{{ doc("topic_name") }}'}
