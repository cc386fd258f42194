models:
  - name: rpt_closed_scorecard
    description: >
      rpt_month_scorecard as it was when each month was closed, beside what it is today. A side that lacks the row is
      null. A month that an earlier release closed is in rpt_closed_months alone.
    data_tests:
      - unique_grain:
          name: rpt_closed_scorecard_grain
          arguments: {columns: [month_start_date, subject_kind, subject_id, channel, line_of_business, metric]}
          config: {tags: [development]}
    columns:
      - {name: month_start_date, data_type: date, description: "The month's first day."}
      - {name: subject_kind, data_type: varchar, description: "client, team or agent."}
      - {name: subject_id, data_type: varchar, description: "(All), the team's lead, or the EID."}
      - {name: channel, data_type: varchar, description: "The channel, or (All). Only the client has others."}
      - {name: line_of_business, data_type: varchar, description: "The line, (None) or (All). Only the client has others."}
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: closed_team_lead, data_type: varchar, description: "The lead of the team or agent, as closed."}
      - {name: closed_count, data_type: bigint, description: "The records counted, as closed."}
      - {name: closed_total, data_type: "decimal(24, 6)", description: "The numerator, as closed."}
      - {name: closed_denominator, data_type: "decimal(24, 6)", description: "The denominator, as closed."}
      - {name: closed_value, data_type: "decimal(24, 6)", description: "The figure, as closed."}
      - {name: closed_target, data_type: "decimal(24, 6)", description: "The target, as closed."}
      - {name: closed_meets_target, data_type: boolean, description: "The verdict, as closed."}
      - {name: current_team_lead, data_type: varchar, description: "The lead of the team or agent, today."}
      - {name: current_count, data_type: bigint, description: "The records counted, today."}
      - {name: current_total, data_type: "decimal(24, 6)", description: "The numerator, today."}
      - {name: current_denominator, data_type: "decimal(24, 6)", description: "The denominator, today."}
      - {name: current_value, data_type: "decimal(24, 6)", description: "The figure, today."}
      - {name: current_target, data_type: "decimal(24, 6)", description: "The target, today."}
      - {name: current_meets_target, data_type: boolean, description: "The verdict, today."}
      - {name: subject_name, data_type: varchar, description: "The agent's name as closed, or else subject_id."}
      - {name: value_difference, data_type: "decimal(24, 6)", description: "Today's figure, less as closed."}
      - {name: has_changed, data_type: boolean, description: Whether the two sides differ at all.}
      - {name: closed_at, data_type: timestamp, description: "When it was closed, in UTC."}
