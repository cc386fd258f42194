data_tests:
  - name: csat_inflation
    description: How much the weekly join overstates, by pairing a response with several conversations.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          The weekly join adds {weekly_join_extra_count:,} extra rows to the {weekly_join_matched_count:,} responses it
          matches ({inflation_rate:.1%}; the limit is {threshold:.1%}).
        subject: "{source_file} row {source_row}, counted {times_counted} times"
        effect: The WEEKLY_JOIN_ columns overstate CSAT counts. Our own CSAT is unaffected.
        next: Report from CSAT_COUNT and AVG_CSAT, not from the weekly join.
