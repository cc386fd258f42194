data_tests:
  - name: join_match_rates
    description: >-
      For each join between feeds, the share of rows that find their partner. The vendors do not promise that these ids
      agree.
    config:
      meta:
        dagster: {ref: {name: agg_agent_daily}}
        summary: >-
          Joins between feeds that match under {threshold:.0%} of their rows: {failure_count:,} of {join_count:,}. The
          lowest matches {lowest_match_rate:.1%}.
        subject: "{join}: {match_rate:.1%}"
        effect: Figures that rest on them, such as hold time, topics, FCR and first response, are too low.
        next: If both feeds are complete, their ids do not mean what we assume.
