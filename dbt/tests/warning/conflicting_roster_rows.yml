data_tests:
  - name: conflicting_roster_rows
    description: One person's rows that have the same start, or none, and different team leads or sites.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [eid]
        summary: >-
          People whom the roster puts under two leads or sites from the same start: {failure_count:,}.
        subject: "{eid} is under {teams}"
        effect: All of their work is shown under one of the two, which may be the wrong one.
        next: >-
          Give the later row its Start Date. If the roster has dates under other headers, name them under `columns`.
