# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_contact_log__capabilities
    description: What each of the contact logs can know.
  - name: stg_contact_log__conversation_events
    description: The contact logs' closes and topic events.
  - name: stg_contact_log__feed_steps
    description: The steps of the reconciliation that are particular to the contact logs.
  - name: stg_contact_log__link_targets
    description: The contact logs' ids by which a sheet's link can find a conversation.
  - name: stg_contact_log__outranked_versions
    description: Versions in the contact logs that lost to an earlier file's, and differ from it in a figure.
    columns:
      - {name: winning_file, description: The file whose version counts.}
      - {name: winning_row, description: Its row there.}
      - {name: winning_row_key, description: That version's row_key.}
  - name: stg_contact_log__queued_contacts
    description: The contact logs' inbound contacts, answered or not.
  - name: stg_contact_log__silver_counts
    description: How many rows Silver holds of each of the contact logs, by day.
  - name: stg_contact_log__topics
    description: The contact logs' topics, under today's names.
  - name: stg_contact_log__undocumented_values
    description: Values in the contact logs that no rule knows, by the hour.
  - name: stg_contact_log__work_sessions
    description: The contact logs' work sessions.
