# meta.dagster.ref names the asset on which Dagster shows a check.
data_tests:
  - name: sheet_rows_are_accounted_for
    description: Every row of the latest QA and CSAT snapshots is counted in a fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_excluded_records}}}}
  - name: totals_equal_the_facts
    description: The agent and hourly aggregates add up to the facts.
    config: {meta: {dagster: {ref: {name: agg_agent_daily}}}}
  - name: topic_shares_add_up
    description: An agent's contact shares add up to their tagged work sessions, each day.
    config: {meta: {dagster: {ref: {name: agg_handle_time_topic_daily}}}}
  - name: csat_counts_once_per_topic
    description: Our own match counts each response exactly once under each of its topics.
    config: {meta: {dagster: {ref: {name: agg_csat_topic_daily}}}}
  - name: shared_totals_equal_the_agents
    description: Every count and total that is shared across topics adds up exactly to each agent's day.
    config: {meta: {dagster: {ref: {name: rpt_topic_shares_daily}}}}
