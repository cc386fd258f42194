# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: time_logs
        description: "Agents' time in each status: one record per span, or per amount of time on a day."

models:
  - name: time_logs
    description: >
      Agents' time in each status: one record per span, or per amount of time on a day. One row per version of a record.
    data_tests:
      - unique_grain:
          name: time_logs_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: time_logs_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'time_logs')"}
    columns:
      - {name: agent, description: "Whose time it is: an account, an email, an EID or a full name."}
      - {name: agent_text, description: '{{ doc("unreadable_text") }}'}
      - {name: status, description: "What they were doing, as `statuses` names it."}
      - {name: started_at, description: "When the span began. In UTC."}
      - {name: started_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: ended_at, description: "When it ended; blank while it is open. In UTC."}
      - {name: ended_at_text, description: '{{ doc("unreadable_text") }}'}
      - {name: date, description: "The day, in a log that has no spans."}
      - {name: date_text, description: '{{ doc("unreadable_text") }}'}
      - {name: duration, description: "How long, in a log that gives no end. In seconds."}
      - {name: duration_text, description: '{{ doc("unreadable_text") }}'}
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
