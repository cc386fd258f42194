models:
  - name: stg_gladly__time_spans
    description: Every version of each span in Gladly's agent durations, in the canonical columns.
