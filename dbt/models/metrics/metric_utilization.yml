models:
  - name: metric_utilization
    description: >
      One row per productive piece of time, which adds to the divisors, and per work session, which adds to the totals.
      A client with no productive time has none.
    columns:
      - {name: occupancy, description: A work session's handle plus after-contact seconds.}
      - {name: occupancy__divisor, description: Productive seconds.}
      - {name: contacts_per_hour, description: 1 for a work session.}
      - {name: contacts_per_hour__divisor, description: Productive seconds.}
