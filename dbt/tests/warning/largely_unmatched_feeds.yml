data_tests:
  - name: largely_unmatched_feeds
    description: A sheet or contact log in which much of a week or month belongs to nobody on the roster.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [feed]
        summary: >-
          Rows left out of a sheet or log in which over {threshold:.0%} name nobody on the roster: {failure_count:,}.
        subject: "{feed}: {agent} ({row_count:,})"
        effect: Its figures rest on the other rows alone.
        next: >-
          If these are our people, add each address to Other Emails on the roster, or each login to Agent ID. If they
          are the client's own, raise `checks.max_unmatched`.
