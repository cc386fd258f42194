models:
  - name: metric_evaluations
    description: >
      One row per row of the QA sheets, counted or not.
    columns:
      - {name: qa, description: '{{ doc("qa_score") }}'}
      - {name: qa_internal, description: "The score, if it is XO's own."}
      - {name: qa_partner, description: "The score, if it is the partner's."}
      - {name: auto_fail_rate, description: "1 if it auto-failed, else 0. Null where its sheet does not say."}
