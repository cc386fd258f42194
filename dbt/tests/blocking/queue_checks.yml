data_tests:
  - name: queued_contacts_have_one_outcome
    description: Every inbound contact is queued once, and is answered, abandoned, unanswered or waiting.
    config: {meta: {dagster: {ref: {name: fct_queued_contacts}}}}
  - name: half_hours_add_up_to_the_day
    description: Each count and total of a queue's half hours adds up to that of its day.
    config: {meta: {dagster: {ref: {name: agg_queue_half_hourly}}}}
  - name: backlog_rolls_forward
    description: Each day's backlog is the last one's, plus the contacts that arrived, minus those that left.
    config: {meta: {dagster: {ref: {name: agg_backlog_daily}}}}
