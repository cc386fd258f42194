data_tests:
  - name: agents_missing_from_roster
    description: >-
      Agents with work or scores but no roster row for that day: those with an email in one of the roster's domains, and
      new accounts with no known email.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [agent]
        summary: >-
          Agents who may be missing from the roster: {agent_count:,}, with {record_count:,} records (the limit is
          {threshold:.0f}).
        subject: "{agent}, records: {record_count:,}"
        effect: Their work and scores are in no figure.
        next: Add ours to the roster, or correct their dates. The client's own agents need nothing.
