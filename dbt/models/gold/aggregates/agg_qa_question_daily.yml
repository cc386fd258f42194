models:
  - name: agg_qa_question_daily
    description: >
      One row per day, agent and question of the QA forms. For a team or a month, add up the counts and totals, and
      divide once.
    data_tests:
      - unique_grain:
          name: agg_qa_question_daily_grain
          arguments: {columns: [kpi_date, eid, question]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: question, data_type: varchar, description: "Its header, as `questions` spells it."}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: answer_count, data_type: bigint, description: "Evaluations that answer it, so not blank or N/A."}
      - {name: total_score, data_type: "decimal(24, 6)", description: "The sum of their scores, each from 0 to 1."}
      - {name: avg_score, data_type: "decimal(24, 6)", description: Their mean.}
      - {name: passed_count, data_type: bigint, description: "Those with Yes, or with full marks."}
      - {name: pass_rate, data_type: "decimal(24, 6)", description: Their share of the answers.}
