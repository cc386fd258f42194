models:
  - name: int_figures
    description: >
      One row per day, metric, and agent, topic or channel: the figures that the journal follows.
    data_tests:
      - unique_grain:
          name: int_figures_grain
          arguments: {columns: [kpi_date, subject_kind, subject_id, metric]}
          config: {tags: [development]}
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: subject_kind, description: "agent, topic or channel."}
      - {name: subject_id, description: "The EID, the topic or the channel."}
      - {name: metric, description: "A metric of dim_metric, or handle_time."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
      - {name: divisor, description: What a ratio's total is divided by.}
