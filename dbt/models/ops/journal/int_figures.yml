models:
  - name: int_figures
    description: >
      One row per day, metric, and agent or topic: the figures that the journal follows.
    data_tests:
      - unique_grain:
          name: int_figures_grain
          arguments: {columns: [kpi_date, subject_kind, subject_id, metric]}
          config: {tags: [development]}
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: subject_kind, description: agent or topic.}
      - {name: subject_id, description: "The EID, or the topic."}
      - {name: metric, description: "contacts, handle_time, aht, qa, csat, satisfied or fcr."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
