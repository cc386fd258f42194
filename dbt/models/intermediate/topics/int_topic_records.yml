models:
  - name: int_topic_records
    description: >
      One row per counted record and topic, with its count, total and square for each metric.
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
      - {name: topic_id, description: '{{ doc("tree_topic_id") }}'}
      - {name: topic_count, description: '{{ doc("linked_topic_count") }}'}
      - {name: is_first_topic, description: '{{ doc("is_first_topic") }}'}
      - {name: is_first_of_parent, description: '{{ doc("is_first_of_parent") }}'}
