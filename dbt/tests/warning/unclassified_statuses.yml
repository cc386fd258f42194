data_tests:
  - name: unclassified_statuses
    description: Agents' statuses that are in none of the lists under `statuses`.
    config:
      meta:
        dagster: {ref: {name: agg_agent_time_daily}}
        fault: [status]
        summary: >-
          Statuses that are in no list: {failure_count:,}, with {total_hours:,.1f} hours.
        subject: "{status}"
        effect: That time is logged, but it is neither productive nor billed.
        next: List each under `statuses` in the client's file, as productive, billable or unbilled.
