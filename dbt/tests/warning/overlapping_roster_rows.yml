data_tests:
  - name: overlapping_roster_rows
    description: Two people with the same account or email on the same day.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [eid, other_eid]
        summary: >-
          Pairs of roster rows that give one account or email to two people: {failure_count:,}.
        subject: "{eid} (row {source_row}) and {other_eid} (row {other_source_row}) share an {shared}"
        effect: All of that work goes to the one who started later.
        next: Give the earlier row an End Date.
