models:
  - name: dim_metric
    description: >
      One row per metric of the scorecards, with its scale and rule.
    data_tests:
      - unique_grain:
          name: dim_metric_grain
          arguments: {columns: [metric]}
    columns:
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: metric_name, data_type: varchar, description: Its name in reports.}
      - name: metric_kind
        data_type: varchar
        description: >
          time, score and rate are means. count and sum are totals, a ratio is one total over another, and a level is the
          total of a period's last day.
      - {name: lowest_value, data_type: "decimal(24, 6)", description: The bottom of its scale.}
      - name: highest_value
        data_type: decimal(24, 6)
        description: >
          The top of its scale. Null where there is none.
      - {name: metric_rule, data_type: varchar, description: "What it measures and when a record counts, in words."}
      - {name: is_lower_better, data_type: boolean, description: Whether a lower figure is the better one.}
      - name: is_agents_doing
        data_type: boolean
        description: >
          False where the figure is the queue's doing, so that agents are not compared on it.
      - name: unit
        data_type: varchar
        description: >
          How pages write it: number, seconds, minutes, hours or percent. Gold holds minutes as seconds, and percent as a
          rate.
      - {name: places, data_type: bigint, description: The decimals that pages show.}
      - {name: record_noun, data_type: varchar, description: What its records are called.}
      - name: page_role
        data_type: varchar
        description: >
          volume for the count of work that heads a page; work_time for the time that adds up to a topic's hours. The
          others name a metric's part in the review.
      - name: shown_beside
        data_type: varchar
        description: >
          The metric under whose tile pages show it, for a client that has that one.
      - {name: display_order, data_type: bigint, description: "Its place on a page, from 1."}
      - name: belongs_to
        data_type: varchar
        description: >
          work has agents, channels and topics. queues has only channels and inboxes, and agents only agents and teams.
      - name: is_by_channel
        data_type: boolean
        description: True where live and written channels are never pooled in one mean.
      - name: unit_size
        data_type: bigint
        description: "How many of a sum's total, or of a ratio's divisor, make one: 3600 for hours."
