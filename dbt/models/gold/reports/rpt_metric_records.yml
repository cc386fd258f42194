models:
  - name: rpt_metric_records
    description: >
      One row per metric and source row that could count towards it, counted or not. The counted rows add up to the
      scorecards, once the client's count has left out those that are transfers. Always filter on metric and day.
    data_tests:
      - unique_grain:
          name: rpt_metric_records_grain
          arguments: {columns: [metric, feed, row_key, kpi_date], nullable: [kpi_date]}
          config: {tags: [development]}
    columns:
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - name: kpi_date
        data_type: date
        description: "The day that it counts on. Null when it has none, or none that can be read."
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - name: agent_as_given
        data_type: varchar
        description: The account or email by which the source names the agent.
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("queued_inbox_id") }}'}
      - {name: is_counted, data_type: boolean, description: Whether it counts towards this metric.}
      - name: record_value
        data_type: decimal(24, 6)
        description: "What it adds to the total: seconds, a score, or 1 or 0. Null when left out."
      - name: reason
        data_type: varchar
        description: >-
          Why it is left out: a reason of rpt_excluded_records, or one of the metric's own, such as untimed.
      - {name: unreadable_values, data_type: varchar, description: '{{ doc("unreadable_values") }}'}
      - {name: customer_id, data_type: varchar, description: "The customer, for a link to the help desk."}
      - name: conversation_id
        data_type: varchar
        description: >-
          Its conversation, which fct_topic_links gives topics; or else the one that its link names.
      - name: item_id
        data_type: varchar
        description: "The contact, or the item in a sheet's link."
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: row_key, data_type: varchar, description: '{{ doc("row_key") }}'}
      - {name: divisor_value, data_type: "decimal(24, 6)", description: "What it adds to a ratio's divisor, in seconds."}
      - name: is_transfer
        data_type: boolean
        description: >-
          True where the contact is already in the client's count under another work session. Agents still count it.
