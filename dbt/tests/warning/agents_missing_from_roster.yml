data_tests:
  - name: agents_missing_from_roster
    description: >-
      Agents with work or scores but no roster row for that day: those with an email in one of the roster's domains,
      those who are nearly someone on the roster, and new accounts with no known email.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [agent]
        summary: >-
          Agents who may be missing from the roster: {agent_count:,}, with {record_count:,} records (the limit is
          {threshold:.0f}).
        subject: "{agent}{hint}, records: {record_count:,}"
        effect: Their work and scores are in no figure.
        next: >-
          Correct what is mistyped. Add ours to the roster, or correct their dates or Other Emails. The client's own
          agents need nothing.
