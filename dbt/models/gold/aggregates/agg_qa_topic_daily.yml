models:
  - name: agg_qa_topic_daily
    description: >
      One row per day, agent, channel, topic and type of evaluation. A record counts in full under each active topic of
      its conversation, and not at all without one, so a sum across topics is not the agent's day.
    data_tests:
      - unique_grain:
          name: agg_qa_topic_daily_grain
          arguments: {columns: [kpi_date, eid, channel, topic_id, evaluation_type]}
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
      - {name: evaluation_type, data_type: varchar, description: "internal, or external for the partner's."}
      - {name: qa_count, data_type: bigint, description: '{{ doc("qa_count") }}'}
      - {name: total_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("total_qa_score") }}'}
      - {name: avg_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("avg_qa_score") }}'}
