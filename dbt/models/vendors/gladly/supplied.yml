# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_gladly__capabilities
    description: What each of Gladly's feeds can know.
  - name: stg_gladly__conversation_events
    description: Gladly's closes and topic events.
  - name: stg_gladly__conversations
    description: Gladly's conversations.
  - name: stg_gladly__feed_steps
    description: The steps of the reconciliation that are particular to Gladly's feeds.
    data_tests:
      - unique_grain:
          name: stg_gladly__feed_steps_grain
          arguments: {columns: [feed, step]}
          config: {tags: [development]}
  - name: stg_gladly__join_rates
    description: How many rows find their partner, in each join between Gladly's feeds.
  - name: stg_gladly__link_targets
    description: The ids of Gladly's conversations, which a sheet may give in place of a link.
  - name: stg_gladly__listed_rows
    description: The rows of Gladly's feeds that are left out or faulty, besides those of the canonical tables.
    data_tests:
      - unique_grain:
          name: stg_gladly__listed_rows_grain
          arguments: {columns: [feed, row_key]}
          config: {tags: [development]}
  - name: stg_gladly__merges
    description: Gladly's claims that one id became another.
  - name: stg_gladly__outranked_versions
    description: Versions in Gladly's reports that lost to an earlier file's, and differ from it in a figure.
    columns:
      - {name: winning_file, description: The file whose version counts.}
      - {name: winning_row, description: Its row there.}
      - {name: winning_row_key, description: That version's row_key.}
  - name: stg_gladly__queued_contacts
    description: Gladly's inbound contacts, answered or not.
  - name: stg_gladly__silver_counts
    description: How many rows Silver holds of each of Gladly's feeds, by day.
  - name: stg_gladly__topics
    description: Gladly's topics, under today's names.
  - name: stg_gladly__undocumented_values
    description: Values in Gladly's feeds that no rule knows, by the hour.
  - name: stg_gladly__unknown_days
    description: The days of which Gladly cannot tell something, for want of a report or a column.
  - name: stg_gladly__work_sessions
    description: Gladly's work sessions.
