models:
  - name: int_stale_conversations
    description: >
      One row per conversation with a close or reopening that its export row lacks. The API source reads its creation
      day again.
    data_tests:
      - unique_grain:
          name: int_stale_conversations_grain
          arguments: {columns: [conversation_id]}
    columns:
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: created_date, description: The day it began. Null if that was before the first day loaded.}
      - {name: last_changed_at, description: "Its latest close or reopening, in UTC."}
      - {name: kpi_date, description: The day of that change.}
