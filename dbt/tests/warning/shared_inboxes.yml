data_tests:
  - name: shared_inboxes
    description: Inboxes that both XO's agents and others answer, where the glossary does not say whose they are.
    config:
      meta:
        dagster: {ref: {name: fct_queued_contacts}}
        fault: [inbox_id]
        summary: >-
          Inboxes that XO shares with other agents, and that have no Staffed By in the glossary: {failure_count:,}.
        subject: "{inbox_id} in {month:%Y-%m}: others answered {others_count:,} of {answered_count:,}, so it is {verdict}"
        effect: Whoever answered most decides, month by month, whether its service level and backlog count as XO's.
        next: Give each a Staffed By in the inbox glossary. Write XO if it is ours, and anything else if it is not.
