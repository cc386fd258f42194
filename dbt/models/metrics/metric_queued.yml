models:
  - name: metric_queued
    description: One row per inbound contact, counted if its inbox is XO's.
    columns:
      - {name: has_rule, description: Whether a service-level rule applies to it.}
      - {name: is_short_abandon, description: Whether it was abandoned too soon to count.}
      - {name: service_level, description: "1 if it was answered in time, 0 if it is only in the base."}
      - {name: abandon_rate, description: "1 if it was abandoned, else 0. Null for a short abandon."}
      - {name: speed_of_answer, description: "Its wait, if it was answered."}
