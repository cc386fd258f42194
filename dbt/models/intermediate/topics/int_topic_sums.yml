models:
  - name: int_topic_sums
    description: >
      One row per way of counting, day, channel, inbox and topic. Never sum across ways of counting.
    data_tests:
      - unique_grain:
          name: int_topic_sums_grain
          arguments: {columns: [counting, kpi_date, channel, inbox_id, topic_id]}
    columns:
      - name: counting
        description: >
          topic counts a record in full under each topic, parent once under each parent, and shared 1/N under each of N.
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
      - {name: topic_id, description: '{{ doc("tree_topic_id") }}'}
