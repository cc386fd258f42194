models:
  - name: rpt_scorecard
    description: >
      One row per period, channel, line of business and metric, against its target and the period before. (All) rows are
      totals, so filter on both columns. A transferred contact counts once. A time that is shown by channel has no (All)
      channel in a period with both live and written ones.
    data_tests:
      - unique_grain:
          name: rpt_scorecard_grain
          arguments: {columns: [period, period_start_date, channel, line_of_business, metric]}
          config: {tags: [development]}
    columns:
      - {name: period, data_type: varchar, description: '{{ doc("period") }}'}
      - {name: period_start_date, data_type: date, description: '{{ doc("period_start_date") }}'}
      - {name: channel, data_type: varchar, description: "The channel's standard name, or (All)."}
      - {name: line_of_business, data_type: varchar, description: "The inbox's line of business, (None) or (All)."}
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: record_count, data_type: bigint, description: '{{ doc("record_count") }}'}
      - {name: total, data_type: "decimal(24, 6)", description: '{{ doc("metric_total") }}'}
      - {name: metric_value, data_type: "decimal(24, 6)", description: '{{ doc("metric_value") }}'}
      - {name: low_value, data_type: "decimal(24, 6)", description: '{{ doc("low_value") }}'}
      - {name: high_value, data_type: "decimal(24, 6)", description: '{{ doc("high_value") }}'}
      - {name: previous_value, data_type: "decimal(24, 6)", description: The figure in the period before.}
      - {name: value_change, data_type: "decimal(24, 6)", description: metric_value minus previous_value.}
      - name: is_clear_change
        data_type: boolean
        description: "True when the change is more than chance explains, at 95%. Null without an interval."
      - name: target
        data_type: decimal(24, 6)
        description: >-
          The mean of its days' targets, weighted by their records. A day's is the most specific: for the channel and line
          of business, the channel, the line, or the client.
      - name: meets_target
        data_type: boolean
        description: "Whether it is at its target or better. Null for hours that are short while the period is incomplete."
      - {name: is_complete, data_type: boolean, description: '{{ doc("period_is_complete") }}'}
      - name: denominator
        data_type: decimal(24, 6)
        description: "What total is divided by to give the figure. Null for a count or a level."
