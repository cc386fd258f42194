data_tests:
  - name: deleted_roster_rows
    description: People whose last row left the roster in the past week.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [eid]
        summary: >-
          People deleted from the roster: {failure_count:,}.
        subject: "EID {eid}"
        effect: Their work stays counted, up to the day this was noticed.
        next: Put the row back with its true End Date.
