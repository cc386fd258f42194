# meta.dagster.ref names the asset that shows a check. An alert is made of summary, filled from the check's figures,
# effect and next. While it is open, it is sent again only for a case with new values in the fault columns.
data_tests:
  - name: csat_inflation
    description: How much the weekly join overstates, by pairing a response with several conversations.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          The weekly join adds {weekly_join_extra_count:,} extra rows to the {weekly_join_matched_count:,} responses it
          matches ({inflation_rate:.1%}; the limit is {threshold:.1%}).
        effect: The WEEKLY_JOIN_ columns overstate CSAT counts. Our own CSAT is unaffected.
        next: Report from CSAT_COUNT and AVG_CSAT, not from the weekly join.

  - name: csat_loss
    description: How many responses find no conversation.
    config:
      meta:
        dagster: {ref: {name: fct_csat}}
        summary: >-
          {matched_count:,} of {response_count:,} responses have a conversation ({match_rate:.1%}; the floor is
          {threshold:.1%}). The weekly join misses {weekly_join_missed_count:,} of those.
        effect: The others count for their agent, but under no topic.
        next: Check the survey's links, and that the help desk's data is loaded for the week before.

  - name: unresolved_qa_links
    description: How many evaluations, internal or the partner's, have a link that leads to no conversation.
    config:
      meta:
        dagster: {ref: {name: fct_qa_internal}}
        summary: >-
          {faulty_count:,} of {row_count:,} evaluations have a link that leads nowhere ({share:.1%}; the limit is
          {threshold:.1%}).
        effect: They count for their agent, but under no topic.
        next: Ask the auditors to paste the conversation's link in those rows.

  - name: unreadable_values
    description: >-
      Rows with a value that cannot be used, such as a score of "n/a" or an impossible date.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, fault]
        summary: >-
          Rows with a value that cannot be used: {failure_count:,}, of which {left_out_count:,} left out.
        effect: Those rows, or those values, are in no figure.
        next: Correct them at the source. rpt_excluded_records lists them all.

  - name: fractional_qa_scores
    description: QA scores above 0 and up to 1, out of 100. Such as 0.95, they are probably meant as 95%.
    config:
      meta:
        dagster: {ref: {name: fct_qa_internal}}
        summary: "QA scores that look like fractions of one: {failure_count:,}."
        effect: Each counts as typed, and pulls its agent's average down.
        next: Write them out of 100, or format them as percentages.

  - name: unknown_channels
    description: Channels with no known spelling.
    config:
      meta:
        dagster: {ref: {name: agg_agent_channel_daily}}
        fault: [channel]
        summary: >-
          Channels with no known spelling: {failure_count:,}, on {record_count:,} records.
        effect: Each is reported as a channel of its own, and its surveys may not find their conversation.
        next: Map them under `channels` in the client's file.

  - name: agents_missing_from_roster
    description: >-
      Agents with work or scores but no roster row for that day: those with an email in one of the roster's domains, and
      new accounts with no known email.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [agent]
        summary: >-
          Agents who may be missing from the roster: {agent_count:,}, with {record_count:,} records (the limit is
          {threshold:.0f}).
        effect: Their work and scores are in no figure.
        next: Add ours to the roster, or correct their dates. The client's own agents need nothing.

  - name: overlapping_roster_rows
    description: Two people with the same account or email on the same day.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [eid, other_eid]
        summary: >-
          Pairs of roster rows that give one account or email to two people: {failure_count:,}.
        effect: All of that work goes to the one who started later.
        next: Give the earlier row an End Date.

  - name: deleted_roster_rows
    description: People whose last row left the roster in the past week.
    config:
      meta:
        dagster: {ref: {name: dim_agent}}
        fault: [eid]
        summary: >-
          People deleted from the roster: {failure_count:,}.
        effect: Their work stays counted, up to the day this was noticed.
        next: Put the row back with its true End Date.

  - name: untagged_share
    description: How much of the work has no active topic.
    config:
      meta:
        dagster: {ref: {name: agg_handle_time_topic_daily}}
        summary: >-
          {faulty_count:,} of {row_count:,} work sessions have no topic ({share:.1%}; the limit is {threshold:.1%}).
        effect: The topic tables lack that work. Agents' totals are unaffected.
        next: Check that agents are tagging, and that conversation events are arriving.

  - name: unusual_volume
    description: >-
      Complete days whose contacts are far from the median of that weekday over the eight weeks before. It needs three
      such weeks, and a median of 20.
    config:
      meta:
        dagster: {ref: {name: agg_channel_hourly}}
        fault: [kpi_date]
        summary: >-
          Days more than {threshold:.0%} from that weekday's usual volume: {failure_count:,} of {compared_day_count:,}.
        effect: Unless it was a holiday or a campaign, those days' counts are wrong.
        next: Compare them with the vendor's own screen, and check the roster.

  - name: merge_cycles
    description: Merges that lead back to the id they absorbed.
    config:
      meta:
        dagster: {ref: {name: int_merges}}
        summary: >-
          Merges that lie on a cycle: {failure_count:,}.
        effect: They are ignored, so those customers' surveys may not find their conversation.
        next: Ask the vendor which profile survived.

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
        effect: Figures that rest on them, such as hold time, topics, FCR and first response, are too low.
        next: See which join it is. If both feeds are complete, their ids do not mean what we assume.

  - name: unexpected_values
    description: Statuses, directions, initiators and kinds of event or post that the vendors do not document.
    config:
      meta:
        dagster: {ref: {name: agg_agent_daily}}
        fault: [feed, column, value]
        summary: >-
          Values that the vendor does not document: {failure_count:,}, on {row_count:,} rows.
        effect: A rule that looks for a known value passes those rows over.
        next: If one is a new name for a value that a metric reads, the model must learn it.

  - name: new_columns
    description: Columns that a source has gained in the past week.
    config:
      meta:
        dagster: {ref: {name: fct_data_status}}
        fault: [feed, headers]
        summary: >-
          Feeds with a new column: {failure_count:,}.
        effect: None. The columns are landed, and not read.
        next: If one replaces a column that we read, map it under `columns`.

  - name: edits_to_archived_days
    description: Rows that were added or changed on a day that is archived, or moved from one to a later day.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Rows added to, changed on or moved from archived days: {failure_count:,}.
        effect: They are not counted. Those days stay as they were archived.
        next: Correct the date of a new row if it is wrong. To count the changes, put all the rows back and undo the archive.

  - name: reviewed_weeks_restated
    description: The client's figures for a week that have moved since its review, in the past seven days.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [week, metric]
        summary: >-
          Figures that have moved by more than {threshold:.1%} since their week was reviewed: {failure_count:,}.
        effect: The review that was sent no longer agrees with Gold.
        next: See rpt_restatements for each change and its cause, then write the review again.

  - name: lost_records
    description: >-
      Contacts, evaluations and responses that were published and have stopped counting on their day in the past seven
      days, other than by a withdrawal.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [metric]
        summary: >-
          Records that have stopped counting on their day: {lost_count:,}.
        effect: Earlier days have fewer than they had. A row whose date was corrected counts on its new day.
        next: If that was not meant, mend the roster or sheet that rpt_restatements names, or archive a tab that moved on.

  - name: future_dates
    description: QA and CSAT rows dated after tomorrow.
    config:
      meta:
        dagster: {ref: {name: fct_excluded_records}}
        fault: [feed, kpi_date]
        summary: >-
          Sheet rows dated after tomorrow: {failure_count:,}.
        effect: They count on that day, and are missing from their own.
        next: Correct their dates, or set date_order if the day and month are swapped.
