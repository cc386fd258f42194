models:
  - name: int_figures_to_date
    description: >
      One row per day, period, team, agent and metric: the figure from the period's start to that day, against the
      client's target. It repeats every earlier day, so read it for one as_of_date.
    columns:
      - {name: as_of_date, description: The last day that is counted.}
      - {name: period, description: "day, week or month."}
      - {name: team, description: "As in int_agent_descriptions, or (All) for an agent's days in any team."}
      - {name: eid, description: "The agent, or (All) for the whole team."}
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: record_count, description: The records behind the figure.}
      - {name: metric_value, description: The figure.}
      - {name: target, description: "The mean of the days' targets, weighted by their records."}
      - {name: meets_target, description: Null with no target.}
