models:
  - name: agg_handle_time_topic_daily
    description: >
      One row per day, agent, channel and topic. A record counts in full under each active topic of its conversation,
      and not at all without one, so a sum across topics is not the agent's day. The share columns do add up.
    data_tests:
      - unique_grain:
          name: agg_handle_time_topic_daily_grain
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
