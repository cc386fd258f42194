models:
  - name: int_topic_shares
    description: >
      One row per day, agent, channel, inbox and topic. Each record gives 1/N of every measure to each of its N topics.
    data_tests:
      - unique_grain:
          name: int_topic_shares_grain
          arguments: {columns: [kpi_date, eid, channel, inbox_id, topic_id]}
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
      - {name: topic_id, description: '{{ doc("tree_topic_id") }}'}
