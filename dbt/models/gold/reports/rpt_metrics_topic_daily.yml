models:
  - name: rpt_metrics_topic_daily
    description: >
      One row per day, agent, channel and topic in any of the four topic aggregates. A metric with no row there is null
      throughout, its counts too. A record counts in full under each active topic of its conversation, and not at all
      without one, so a sum across topics is not the agent's day.
    data_tests:
      - unique_grain:
          name: rpt_metrics_topic_daily_grain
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
      - {name: contact_count, data_type: bigint, description: '{{ doc("contact_count") }}'}
      - {name: timed_contact_count, data_type: bigint, description: '{{ doc("timed_contact_count") }}'}
      - {name: total_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("total_handle_time") }}'}
      - {name: avg_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("avg_handle_time") }}'}
      - name: total_after_contact_time
        data_type: decimal(24, 6)
        description: '{{ doc("total_after_contact_time") }}'
      - {name: avg_aht, data_type: "decimal(24, 6)", description: '{{ doc("avg_aht") }}'}
      - {name: contact_share, data_type: "decimal(30, 12)", description: '{{ doc("contact_share") }}'}
      - {name: handle_time_share, data_type: "decimal(30, 12)", description: '{{ doc("handle_time_share") }}'}
      - {name: qa_count, data_type: bigint, description: '{{ doc("qa_count") }}'}
      - {name: total_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("total_qa_score") }}'}
      - {name: avg_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("avg_qa_score") }}'}
      - {name: csat_count, data_type: bigint, description: '{{ doc("csat_count") }}'}
      - {name: total_csat, data_type: "decimal(24, 6)", description: '{{ doc("total_csat") }}'}
      - {name: avg_csat, data_type: "decimal(24, 6)", description: '{{ doc("avg_csat") }}'}
      - {name: satisfied_count, data_type: bigint, description: '{{ doc("satisfied_count") }}'}
      - {name: weekly_join_csat_count, data_type: bigint, description: '{{ doc("weekly_join_csat_count") }}'}
      - {name: weekly_join_total_csat, data_type: "decimal(24, 6)", description: '{{ doc("weekly_join_total_csat") }}'}
      - {name: weekly_join_avg_csat, data_type: "decimal(24, 6)", description: '{{ doc("weekly_join_avg_csat") }}'}
      - {name: fcr_eligible_count, data_type: bigint, description: '{{ doc("fcr_eligible_count") }}'}
      - {name: fcr_count, data_type: bigint, description: '{{ doc("fcr_count") }}'}
      - {name: fcr_rate, data_type: "decimal(24, 6)", description: '{{ doc("fcr_rate") }}'}
      - {name: is_complete, data_type: boolean, description: '{{ doc("is_complete") }}'}
