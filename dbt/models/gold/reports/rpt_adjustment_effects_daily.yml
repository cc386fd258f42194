models:
  - name: rpt_adjustment_effects_daily
    description: >
      One row per QA or survey metric, day, agent and channel, with and without adjustments. Over any of its rows, the
      sum of raw_total over the sum of raw_count is what the figure would be without them.
    data_tests:
      - unique_grain:
          name: rpt_adjustment_effects_daily_grain
          arguments: {columns: [metric, kpi_date, eid, channel]}
          config: {tags: [development]}
    columns:
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - name: adjusted_count
        data_type: bigint
        description: "This agent's records in the sheet that were excluded, rescored or given to another. Each counts once."
      - name: received_count
        data_type: bigint
        description: Records that were reassigned to this agent. They are in the first agent's adjusted_count.
      - {name: record_count, data_type: bigint, description: "Records, as adjusted."}
      - {name: total, data_type: "decimal(24, 6)", description: Their sum.}
      - {name: raw_count, data_type: bigint, description: Records before any adjustment.}
      - {name: raw_total, data_type: "decimal(24, 6)", description: Their sum.}
