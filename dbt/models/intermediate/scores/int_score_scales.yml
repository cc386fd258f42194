models:
  - name: int_score_scales
    description: >
      One row per day with a score, for each metric whose scores stay as typed. An archived day keeps the scale that it
      had. Days on two scales have no mean.
    data_tests:
      - unique_grain:
          name: int_score_scales_grain
          arguments: {columns: [metric, kpi_date]}
    columns:
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: score_scale, description: Its lowest and highest score.}
      - {name: min_score, description: Its lowest score.}
      - {name: max_score, description: Its highest score.}
