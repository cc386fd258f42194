# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: contact_logs
        description: "Exports from a phone system or help desk: one record per contact, or per contact and agent."

models:
  - name: contact_logs
    description: >
      Exports from a phone system or help desk: one record per contact, or per contact and agent. One row per version of
      a record.
    data_tests:
      - unique_grain:
          name: contact_logs_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: contact_logs_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'contact_logs')"}
    columns:
      - {name: contact_id, description: "The contact."}
      - {name: contact_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: queued_at, description: "When it joined the queue. In UTC."}
      - {name: queued_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: outcome, description: "One of answered, abandoned, unanswered, waiting, ignored."}
      - {name: agent, description: "Who handled it: an account, an email, an EID or a full name."}
      - {name: agent_text, description: '{{ doc("unreadable_text") }}'}
      - {name: answered_at, description: "When it was answered. In UTC."}
      - {name: answered_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: ended_at, description: "When it ended. In UTC."}
      - {name: ended_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: wait_time, description: "How long it waited, until it was answered or ended. In seconds."}
      - {name: wait_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: handle_time, description: "This agent's handle time, with any hold. In seconds."}
      - {name: handle_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: talk_time, description: "This agent's handle time, less any hold. In seconds."}
      - {name: talk_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: hold_time, description: "How long the customer was on hold. In seconds."}
      - {name: hold_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: after_contact_time, description: "This agent's wrap-up time. In seconds."}
      - {name: after_contact_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: conversation_id, description: "The ticket or case."}
      - {name: conversation_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: channel, description: "The channel, in any known spelling."}
      - {name: direction, description: "Inbound or outbound."}
      - {name: queue, description: "The queue in which it waited."}
      - {name: queue_text, description: '{{ doc("unreadable_text") }}'}
      - {name: customer_id, description: "The customer."}
      - {name: customer_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: topics, description: "Its topics' names, with the log's topic separator between them."}
      - {name: feed, description: "For a log, its name."}
      - {name: topic_separator, description: "For a contact log, what stands between two topics."}
      - {name: column_names, description: "For a log, which of our columns the row's file has."}
      - {name: is_filtered, description: "Whether `where` or `skip_rows` leaves the row out."}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
