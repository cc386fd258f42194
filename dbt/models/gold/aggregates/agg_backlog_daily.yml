models:
  - name: agg_backlog_daily
    description: >
      One row per day, channel and inbox with an arrival, a departure or a backlog. A backlog is a level: add it across
      inboxes, but for a period take its last day.
    data_tests:
      - unique_grain:
          name: agg_backlog_daily_grain
          arguments: {columns: [kpi_date, channel, inbox_id], nullable: [inbox_id]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("backlog_date") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: is_xo_inbox, data_type: boolean, description: '{{ doc("is_xo_inbox") }}'}
      - {name: arrived_count, data_type: bigint, description: "Contacts that were queued that day."}
      - name: departed_count
        data_type: bigint
        description: "Contacts that were answered or ended that day, whenever they were queued."
      - name: backlog_count
        data_type: bigint
        description: "Contacts that were queued, and neither answered nor ended, when the day ended."
      - name: overdue_count
        data_type: bigint
        description: >
          Those that had by then waited longer than their rule allows, on its clock. A contact with no rule is never
          overdue.
      - name: oldest_wait_time
        data_type: decimal(24, 6)
        description: "Calendar seconds that the oldest had waited by then. Null with no backlog."
      - {name: under_one_day_count, data_type: bigint, description: "Those that had waited under 24 hours."}
      - {name: one_to_three_days_count, data_type: bigint, description: "Those that had waited from 24 to 72 hours."}
      - {name: over_three_days_count, data_type: bigint, description: "Those that had waited longer."}
