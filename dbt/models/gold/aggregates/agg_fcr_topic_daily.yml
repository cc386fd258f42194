models:
  - name: agg_fcr_topic_daily
    description: >
      One row per day, last closer, last channel and topic with any eligible close. A record counts in full under each
      active topic of its conversation, and not at all without one, so a sum across topics is not the agent's day.
    data_tests:
      - unique_grain:
          name: agg_fcr_topic_daily_grain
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
      - {name: fcr_eligible_count, data_type: bigint, description: '{{ doc("fcr_eligible_count") }}'}
      - {name: fcr_count, data_type: bigint, description: '{{ doc("fcr_count") }}'}
      - {name: fcr_rate, data_type: "decimal(24, 6)", description: '{{ doc("fcr_rate") }}'}
