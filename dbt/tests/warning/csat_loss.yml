data_tests:
  - name: csat_loss
    description: How many responses find no conversation.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          {matched_count:,} of {response_count:,} responses have a conversation ({match_rate:.1%}; the floor is
          {threshold:.1%}). The weekly join misses {weekly_join_missed_count:,} of those.
        subject: "{source_file} row {source_row}: {cause}"
        effect: The others count for their agent, but under no topic.
        next: Check the survey's links, and that the help desk's data is loaded for the week before.
