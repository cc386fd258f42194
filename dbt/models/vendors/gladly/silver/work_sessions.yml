# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_work_sessions
        description: "Gladly's work sessions: one record per contact and agent."

models:
  - name: work_sessions
    description: >
      Gladly's work sessions: one record per contact and agent. One row per version of a record.
    data_tests:
      - unique_grain:
          name: work_sessions_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: work_sessions_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_work_sessions')"}
    columns:
      - {name: contact_session_id, description: "The contact."}
      - {name: contact_session_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: agent_id, description: "The agent's Gladly account; blank if none handled it, or while it is open."}
      - {name: agent_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: customer_id, description: "The customer, before any merge."}
      - {name: customer_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: conversation_id, description: "The conversation, before any merge."}
      - {name: conversation_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: inbox_id, description: "The inbox in which the contact was queued."}
      - {name: inbox_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: channel, description: "Gladly's name for the channel."}
      - {name: direction, description: "INBOUND or OUTBOUND."}
      - {name: status, description: "ANSWERED, UNANSWERED, ABANDONED or UNKNOWN."}
      - {name: contact_session_created_at, description: "When the contact began. In UTC."}
      - {name: contact_session_created_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: agent_accepted_at, description: "When this agent accepted it. In UTC."}
      - {name: agent_accepted_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: sla_fulfilled_at, description: "When it got its first response. In UTC."}
      - {name: sla_fulfilled_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: contact_session_ended_at, description: "When it ended; blank while it is open. In UTC."}
      - {name: contact_session_ended_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: within_sla, description: "Whether it met the target that is set in Gladly."}
      - {name: work_session_handle_time_sec, description: "This agent's handle time, in seconds."}
      - {name: work_session_handle_time_sec_text, description: '{{ doc("unreadable_text") }}'}
      - {name: work_session_after_contact_time_sec, description: "This agent's wrap-up time, in seconds."}
      - {name: work_session_after_contact_time_sec_text, description: '{{ doc("unreadable_text") }}'}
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
