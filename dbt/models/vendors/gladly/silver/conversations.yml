# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_conversations
        description: "Gladly's conversation export: one record per conversation, restated as it changes."

models:
  - name: conversations
    description: >
      Gladly's conversation export: one record per conversation, restated as it changes. One row per version of a
      record.
    data_tests:
      - unique_grain:
          name: conversations_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: conversations_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_conversations')"}
    columns:
      - {name: conversation_id, description: "The conversation."}
      - {name: conversation_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: customer_id, description: "The customer, before any merge."}
      - {name: customer_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: created_at, description: "When the conversation began. In UTC."}
      - {name: created_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: status, description: "OPEN, WAITING, CLOSED or MERGED."}
      - {name: last_closed_at, description: "When it was last closed. In UTC."}
      - {name: last_closed_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: initiator_agent_id_last_closed, description: "The agent who last closed it."}
      - {name: initiator_agent_id_last_closed_text, description: '{{ doc("unreadable_text") }}'}
      - {name: last_channel, description: "The channel of its last contact."}
      - {name: is_fcr_eligible, description: "Whether Gladly counts it towards first-contact resolution."}
      - {name: is_fcr_eligible_text, description: '{{ doc("unreadable_text") }}'}
      - {name: is_fcr_success, description: "Whether Gladly holds it resolved at the first contact."}
      - {name: is_fcr_success_text, description: '{{ doc("unreadable_text") }}'}
      - {name: times_closed, description: "How often it was closed."}
      - {name: times_closed_text, description: '{{ doc("unreadable_text") }}'}
      - {name: times_reopened, description: "How often it was reopened."}
      - {name: times_reopened_text, description: '{{ doc("unreadable_text") }}'}
      - {name: payment_requests_completed, description: "How many payments were completed."}
      - {name: payment_requests_completed_text, description: '{{ doc("unreadable_text") }}'}
      - {name: payment_amount_completed_usd, description: "Their sum, in dollars."}
      - {name: payment_amount_completed_usd_text, description: '{{ doc("unreadable_text") }}'}
      - {name: timezone_filter, description: "The zone of any time that has no offset."}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
