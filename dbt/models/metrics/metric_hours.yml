models:
  - name: metric_hours
    description: One row per counted piece of an agent's time. Its item is its status.
    columns:
      - {name: productive_hours, description: "Its seconds, if its status is productive."}
      - {name: billable_hours, description: "Its seconds, if its status is productive or billable."}
