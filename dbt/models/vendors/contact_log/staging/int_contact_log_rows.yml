models:
  - name: int_contact_log_rows
    description: >
      One row per contact and agent of each log: the winning version, in our words, with the reason if it is no work
      session. Ids are as typed.
    data_tests:
      - unique_grain:
          name: int_contact_log_rows_grain
          arguments: {columns: [row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: version_count, description: How many versions of it Silver holds.}
      - {name: has_several_starts, description: "Whether they were queued at different times, and so may be no versions."}
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: ticket_id, description: "Its ticket or case, if it has one."}
      - {name: conversation_id, description: "Its ticket or case, or else the contact."}
      - {name: customer_id, description: The customer.}
      - {name: agent, description: "An account, email, EID or name."}
      - {name: queue, description: The queue.}
      - {name: channel_as_typed, description: "The channel, in upper case."}
      - {name: direction, description: '{{ doc("direction") }}'}
      - {name: outcome_as_typed, description: "The outcome after the log's values, in upper case."}
      - {name: outcome, description: "answered, abandoned, unanswered, waiting or ignored. Null for any other."}
      - {name: queued_at, description: "When it was queued, in UTC."}
      - {name: wait_time, description: "Seconds until it was answered, or ended with no answer."}
      - {name: ended_at, description: '{{ doc("ended_at") }}'}
      - {name: handle_time, description: "Seconds of work, holds included."}
      - {name: hold_time, description: Seconds on hold. Null if the file has no such column.}
      - {name: after_contact_time, description: Seconds of wrap-up.}
      - {name: topics, description: "Its topics, with a unit separator between them."}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
