models:
  - name: metric_backlog
    description: >
      One row per contact and day at whose end it was still waiting, counted if its inbox is XO's. Read it only with a
      filter on the day.
    columns:
      - {name: backlog, description: Always 1.}
