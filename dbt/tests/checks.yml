# meta.dagster.ref names the asset on which Dagster shows a check. meta.summary is filled from the check's figures.
data_tests:
  - name: work_sessions_are_accounted_for
    description: Every work session in Silver is counted in the fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_work_sessions}}}}
  - name: conversations_are_accounted_for
    description: Every exported conversation in Silver is counted in the fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_conversations}}}}
  - name: sheet_rows_are_accounted_for
    description: Every row of the latest QA and CSAT snapshots is counted in a fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_excluded_records}}}}
  - name: totals_equal_the_facts
    description: The agent and hourly aggregates add up to the facts.
    config: {meta: {dagster: {ref: {name: agg_agent_daily}}}}
  - name: topic_shares_add_up
    description: An agent's contact shares and untagged contacts add up to their contacts, each day.
    config: {meta: {dagster: {ref: {name: agg_handle_time_topic_daily}}}}
  - name: csat_counts_once_per_topic
    description: Our own match counts each response exactly once under each of its topics.
    config: {meta: {dagster: {ref: {name: agg_csat_topic_daily}}}}

  - name: csat_inflation
    description: >
      How much the weekly join overstates, by pairing a response with several conversations. Only the WEEKLY_JOIN_
      columns are affected.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          The weekly join adds {weekly_join_extra_count:,} extra rows to the {weekly_join_matched_count:,} responses
          it matches ({inflation_rate:.1%}; the limit is {threshold:.1%}). Our own CSAT is unaffected.
  - name: csat_loss
    description: How many responses find no conversation. They count for their agent, but under no topic.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          {matched_count:,} of {response_count:,} responses have a conversation ({match_rate:.1%}; the floor is
          {threshold:.1%}). The weekly join misses {weekly_join_missed_count:,} of those.
  - name: unreadable_values
    description: Rows with a value that cannot be used, such as a score of "n/a" or an impossible date.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        summary: "Rows with a value that cannot be used: {failure_count:,}, of which {left_out_count:,} left out."
  - name: unknown_channels
    description: Channels with no known spelling. Each is reported apart; map it under `channels` in the client's file.
    config:
      meta:
        dagster: {ref: {name: agg_agent_channel_daily}}
        summary: "Channels with no known spelling: {failure_count:,}, on {record_count:,} records."
  - name: merge_cycles
    description: Merges that lead back to the id they absorbed. They are ignored.
    config:
      meta:
        dagster: {ref: {name: int_merges}}
        summary: "Merges ignored because they lie on a cycle: {failure_count:,}."
  - name: deleted_roster_rows
    description: >
      People whose last row left the roster. Their work is kept up to the day this was noticed; put the row back
      with its true End Date.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        summary: "People deleted from the roster, whose past work is kept: {failure_count:,}."
  - name: stale_conversations
    description: >
      Conversations with a close or reopening that the export lacks. Their FCR is out of date until the export of
      their creation day is delivered again.
    config:
      meta:
        dagster: {ref: {name: fct_conversations}}
        summary: "Conversations whose export row is missing or behind their events: {failure_count:,}."
