models:
  - name: rpt_agent_figures
    description: >
      One row per period, day, agent, channel, kind of work and metric, beside what the others' records in that period
      predict. A record is shared among its topics, so within one period and metric the rows add up.
    data_tests:
      - unique_grain:
          name: rpt_agent_figures_grain
          arguments: {columns: [period, kpi_date, eid, channel, kind_of_work, metric]}
          config: {tags: [development]}
    columns:
      - {name: period, data_type: varchar, description: '{{ doc("period") }}'}
      - {name: period_start_date, data_type: date, description: '{{ doc("period_start_date") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: team_lead, data_type: varchar, description: "The agent's team lead on that day, or (None)."}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - name: kind_of_work
        data_type: varchar
        description: "The topic's id, or the inbox's for a client whose sources have no topics."
      - {name: work_name, data_type: varchar, description: That topic's or inbox's name.}
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: record_count, data_type: "decimal(24, 6)", description: "Records. One with N topics gives 1/N to each."}
      - {name: total, data_type: "decimal(24, 6)", description: "The sum of their values, shared likewise."}
      - name: expected_total
        data_type: decimal(30, 12)
        description: >-
          What the others' records predict for total, as in rpt_fair_comparison. Null with no others, and for a metric
          on which agents are not compared.
