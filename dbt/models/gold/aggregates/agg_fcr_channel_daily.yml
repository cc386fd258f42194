models:
  - name: agg_fcr_channel_daily
    description: >
      One row per day, last closer and last channel with any eligible close.
    data_tests:
      - unique_grain:
          name: agg_fcr_channel_daily_grain
          arguments: {columns: [kpi_date, eid, channel]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: fcr_eligible_count, data_type: bigint, description: '{{ doc("fcr_eligible_count") }}'}
      - {name: fcr_count, data_type: bigint, description: '{{ doc("fcr_count") }}'}
      - {name: fcr_rate, data_type: "decimal(24, 6)", description: '{{ doc("fcr_rate") }}'}
