models:
  - name: dim_topic_tree
    description: >
      One row per topic, and one for (Untagged), with its parent.
    data_tests:
      - unique_grain:
          name: dim_topic_tree_grain
          arguments: {columns: [topic_id]}
    columns:
      - {name: topic_id, data_type: varchar, description: '{{ doc("tree_topic_id") }}'}
      - {name: topic_name, data_type: varchar, description: "Its name today, or else its id."}
      - {name: parent_topic, data_type: varchar, description: '{{ doc("parent_topic") }}'}
