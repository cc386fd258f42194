models:
  - name: rpt_month_scorecard
    description: >
      One row per month, metric, and team, agent, or channel and line of the client, with its target and verdict as they
      are today. This is what closing a month freezes. Teams and agents are judged by the client-wide targets.
    data_tests:
      - unique_grain:
          name: rpt_month_scorecard_grain
          arguments: {columns: [month_start_date, subject_kind, subject_id, channel, line_of_business, metric]}
          config: {tags: [development]}
    columns:
      - {name: month_start_date, data_type: date, description: "The month's first day."}
      - {name: subject_kind, data_type: varchar, description: "client, team or agent."}
      - {name: subject_id, data_type: varchar, description: "(All), the team's lead, or the EID."}
      - {name: subject_name, data_type: varchar, description: "The agent's name, or else the same as subject_id."}
      - {name: team_lead, data_type: varchar, description: "The team's lead. For an agent, on the month's last day."}
      - {name: channel, data_type: varchar, description: "The channel, or (All). Only the client has others."}
      - {name: line_of_business, data_type: varchar, description: "The line, (None) or (All). Only the client has others."}
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: record_count, data_type: bigint, description: '{{ doc("record_count") }}'}
      - {name: total, data_type: "decimal(24, 6)", description: '{{ doc("metric_total") }}'}
      - {name: denominator, data_type: "decimal(24, 6)", description: What total is divided by. Null for a count or a level.}
      - {name: metric_value, data_type: "decimal(24, 6)", description: '{{ doc("metric_value") }}'}
      - {name: target, data_type: "decimal(24, 6)", description: "The mean of its days' targets, weighted by their records."}
      - {name: meets_target, data_type: boolean, description: Whether it is at its target or better.}
