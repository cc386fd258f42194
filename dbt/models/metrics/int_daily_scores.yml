models:
  - name: int_daily_scores
    description: >
      One row per metric, day, channel and line of business, with the target in force. (All) rows are totals. A
      scorecard for any run of days is a sum of these.
    data_tests:
      - unique_grain:
          name: int_daily_scores_grain
          arguments: {columns: [metric, kpi_date, channel, line_of_business]}
          config: {tags: [development]}
    columns:
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: channel, description: "The channel's standard name, or (All)."}
      - {name: line_of_business, description: "The inbox's line of business, (None) or (All)."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
      - {name: total_squared, description: "The sum of their squares, for an interval."}
      - {name: divisor, description: What a ratio's total is divided by.}
      - name: target
        description: "The most specific on that day: for the channel and line, the channel, the line, or the client."
