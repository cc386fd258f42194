models:
  - name: metric_responses
    description: >
      One row per row of the CSAT sheet, counted or not.
    columns:
      - {name: csat, description: '{{ doc("csat_score") }}'}
      - {name: satisfied, description: "1 if the score counts as satisfied, else 0."}
