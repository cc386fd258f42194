sources:
  - name: bronze
    description: >
      The batches that Silver has not absorbed yet, as text. Each load truncates these tables. Each vendor's are
      listed beside its Silver models, from the feeds declared in xo_data_dagster/vendors.
    tables:
      - {name: journal_figures, description: The journal of what was published.}

  - name: control
    description: >
      What each load tells dbt. Settings come as rows, not variables, so that nothing a user typed is ever read as
      Jinja or SQL.
    tables:
      - {name: settings, description: "One row: the client's code, name, time zone, first day and thresholds."}
      - {name: score_scales, description: "One row per scored sheet: its latest scale's lowest, highest and satisfied score."}
      - {name: dated_scales, description: "One row per scored sheet and run of days on one scale. Every day is in one."}
      - {name: unread_columns, description: "One row per column of a QA or CSAT sheet that no setting names."}
      - {name: channel_spellings, description: The client's own spellings of channels.}
      - {name: statuses, description: "The client's statuses, each as productive, billable or unbilled."}
      - {name: service_levels, description: "One row per service-level rule, numbered as in the client's file."}
      - {name: business_hours, description: "One row per schedule, weekday and span of open hours."}
      - {name: holidays, description: The days on which the business clock stands still.}
      - {name: roster_cells, description: "The hash of each cell in the roster's Client column that names this client."}
      - {name: roster_near_misses, description: One row per roster row whose Client is nearly this client.}
      - {name: batches, description: "The ledger: one row per batch that Silver holds once this build is published."}
      - {name: last_seen_rows, description: "For the sheets being loaded: where rows that later snapshots kept were last seen."}
      - {name: archives, description: "One row per archived period of a sheet, with its snapshot."}
      - {name: closes, description: "One row per closed month, with the publication that was invoiced."}
      - {name: closed_figures, description: "The rows of rpt_month_scorecard that each month was last closed on."}
      - {name: reviews, description: "One row per reviewed week, with the publication that was reviewed."}
      - {name: publication, description: "One row: this build's number in the journal, its time, and the last one's."}
      - {name: causes, description: What has arrived or been decided since the last publication.}
      - {name: published_records, description: "During a build, int_metric_records as it was last published."}
      - {name: published_losses, description: "During a build, int_lost_records as it was last published."}
      - {name: accepted_losses, description: "What an operator has agreed to lose, by metric and month."}
      - {name: decided_feeds, description: The feeds that only an operator has changed since the last publication.}
      - {name: lists, description: "Lists from vendors' settings, such as topic tags and article hosts."}
      - {name: feeds, description: "One row per feed that is configured or has landed, and whether it is now left out."}
      - {name: feed_days, description: "One row per feed and day asked of a vendor: when, and whether it is final."}
      - {name: run, description: "One row: the days last asked for, and today. Only the checks depend on it."}
