models:
  - name: int_daily_sums
    description: >
      One row per metric, day, and queue or agent, with the client's sums: a transferred contact counts once.
    data_tests:
      - unique_grain:
          name: int_daily_sums_grain
          arguments:
            columns: [metric, kpi_date, eid, channel, inbox_id, feed]
            nullable: [eid, channel, inbox_id, feed]
          config: {tags: [development]}
    columns: &columns
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: "The agent, for a metric that belongs to agents alone."}
      - {name: channel, description: The channel. Null for a metric that belongs to agents alone.}
      - {name: inbox_id, description: The inbox. Null for a metric that belongs to agents alone.}
      - {name: feed, description: "The feed of the records, for a metric that has no topics."}
      - {name: batch_id, description: The latest batch among those records.}
      - {name: record_count, description: The records counted. 0 for a level that is truly 0.}
      - {name: total, description: Their sum.}
      - {name: total_squared, description: "The sum of their squares, for an interval."}
      - {name: divisor, description: What a ratio's total is divided by.}
  - name: int_sums_without_topics
    description: >
      The rows of int_daily_sums for the metrics of queues and hours. They stand apart so that a change to a score
      does not sum them again.
    data_tests:
      - unique_grain:
          name: int_sums_without_topics_grain
          arguments:
            columns: [metric, kpi_date, eid, channel, inbox_id, feed]
            nullable: [eid, channel, inbox_id, feed]
          config: {tags: [development]}
    columns: *columns
