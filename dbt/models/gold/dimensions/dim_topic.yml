models:
  - name: dim_topic
    description: >
      One row per Gladly topic that has been used. Its name is from Gladly's list where we read it, else from its latest
      named event; on a tie, the greatest.
    data_tests:
      - unique_grain:
          name: dim_topic_grain
          arguments: {columns: [topic_id]}
    columns:
      - {name: topic_id, data_type: varchar, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, data_type: varchar, description: '{{ doc("topic_name") }}'}
