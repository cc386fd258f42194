data_tests:
  - name: stale_conversations
    description: Conversations with a close or reopening that the export lacks.
    config:
      meta:
        dagster: {ref: {name: fct_conversations}}
        summary: >-
          Conversations whose export row is missing or behind their events: {failure_count:,}.
        subject: "conversation {conversation_id}, creation day: {created_date}"
        effect: Their FCR and payments are out of date or missing.
        next: >-
          With files, export their creation days again. The API does so by itself, unless they began before the first
          day loaded.
