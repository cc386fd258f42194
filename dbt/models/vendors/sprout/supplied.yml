# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_sprout__capabilities
    description: What each of Sprout's feeds can know.
  - name: stg_sprout__conversation_events
    description: Sprout's closes and topic events.
  - name: stg_sprout__conversations
    description: Sprout's conversations.
  - name: stg_sprout__feed_steps
    description: The steps of the reconciliation that are particular to Sprout's feeds.
  - name: stg_sprout__join_rates
    description: How many rows find their partner, in each join between Sprout's feeds.
  - name: stg_sprout__link_targets
    description: Sprout's ids by which a sheet's link can find a conversation.
  - name: stg_sprout__listed_rows
    description: The rows of Sprout's feeds that are left out or faulty, besides those of the canonical tables.
  - name: stg_sprout__participants
    description: Sprout's customers of each conversation.
  - name: stg_sprout__queued_contacts
    description: Sprout's cases, each queued at its first inbound message.
  - name: stg_sprout__silver_counts
    description: How many rows Silver holds of each of Sprout's feeds, by day.
  - name: stg_sprout__topics
    description: Sprout's topics, under today's names.
  - name: stg_sprout__undocumented_values
    description: Values in Sprout's feeds that no rule knows, by the hour.
  - name: stg_sprout__work_sessions
    description: Sprout's work sessions.
