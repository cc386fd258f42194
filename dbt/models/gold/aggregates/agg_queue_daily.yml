models:
  - name: agg_queue_daily
    description: >
      One row per day, channel and inbox with a queued contact. It holds every inbox; the scorecards count those that
      are XO's.
    data_tests:
      - unique_grain:
          name: agg_queue_daily_grain
          arguments: {columns: [kpi_date, channel, inbox_id], nullable: [inbox_id]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("queued_date") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: is_xo_inbox, data_type: boolean, description: '{{ doc("is_xo_inbox") }}'}
      - {name: offered_count, data_type: bigint, description: '{{ doc("offered_count") }}'}
      - {name: answered_count, data_type: bigint, description: '{{ doc("answered_count") }}'}
      - {name: abandoned_count, data_type: bigint, description: '{{ doc("abandoned_count") }}'}
      - {name: unanswered_count, data_type: bigint, description: '{{ doc("unanswered_count") }}'}
      - {name: waiting_count, data_type: bigint, description: '{{ doc("waiting_count") }}'}
      - {name: short_abandoned_count, data_type: bigint, description: '{{ doc("short_abandoned_count") }}'}
      - {name: abandoned_in_time_count, data_type: bigint, description: '{{ doc("abandoned_in_time_count") }}'}
      - {name: answered_in_time_count, data_type: bigint, description: '{{ doc("answered_in_time_count") }}'}
      - {name: service_level_base_count, data_type: bigint, description: '{{ doc("service_level_base_count") }}'}
      - {name: service_level, data_type: "decimal(24, 6)", description: '{{ doc("service_level") }}'}
      - {name: abandon_rate, data_type: "decimal(24, 6)", description: '{{ doc("abandon_rate") }}'}
      - {name: timed_answer_count, data_type: bigint, description: '{{ doc("timed_answer_count") }}'}
      - {name: total_answer_wait, data_type: "decimal(24, 6)", description: '{{ doc("total_answer_wait") }}'}
      - {name: avg_speed_of_answer, data_type: "decimal(24, 6)", description: '{{ doc("avg_speed_of_answer") }}'}
      - {name: max_wait_time, data_type: "decimal(24, 6)", description: '{{ doc("max_wait_time") }}'}
