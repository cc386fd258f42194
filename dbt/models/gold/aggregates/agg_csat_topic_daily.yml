models:
  - name: agg_csat_topic_daily
    description: >
      One row per day, agent, channel and topic with a response by our match or by the weekly join. A record counts in
      full under each active topic of its conversation, and not at all without one, so a sum across topics is not the
      agent's day.
    data_tests:
      - unique_grain:
          name: agg_csat_topic_daily_grain
          arguments: {columns: [kpi_date, eid, channel, topic_id]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: topic_id, data_type: varchar, description: '{{ doc("topic_id") }}'}
      - {name: topic_name, data_type: varchar, description: '{{ doc("topic_name") }}'}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: csat_count, data_type: bigint, description: '{{ doc("csat_count") }}'}
      - {name: total_csat, data_type: "decimal(24, 6)", description: '{{ doc("total_csat") }}'}
      - {name: avg_csat, data_type: "decimal(24, 6)", description: '{{ doc("avg_csat") }}'}
      - {name: satisfied_count, data_type: bigint, description: '{{ doc("satisfied_count") }}'}
      - {name: weekly_join_csat_count, data_type: bigint, description: '{{ doc("weekly_join_csat_count") }}'}
      - {name: weekly_join_total_csat, data_type: "decimal(24, 6)", description: '{{ doc("weekly_join_total_csat") }}'}
      - {name: weekly_join_avg_csat, data_type: "decimal(24, 6)", description: '{{ doc("weekly_join_avg_csat") }}'}
