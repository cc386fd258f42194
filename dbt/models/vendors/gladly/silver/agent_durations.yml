# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gladly_agent_durations
        description: "Gladly's agent durations: one record per unbroken span of an agent's time in one status."

models:
  - name: agent_durations
    description: >
      Gladly's agent durations: one record per unbroken span of an agent's time in one status. One row per version of a
      record.
    data_tests:
      - unique_grain:
          name: agent_durations_grain
          arguments: {columns: [record_hash]}
      - holds_all_of_bronze:
          name: agent_durations_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gladly_agent_durations')"}
    columns:
      - {name: agent_id, description: "The agent's Gladly account."}
      - {name: agent_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: start_time, description: "When the span began. In UTC."}
      - {name: start_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: end_time, description: "When it ended; blank while it is open. In UTC."}
      - {name: end_time_text, description: '{{ doc("unreadable_text") }}'}
      - {name: type, description: "ACTIVE or AWAY."}
      - {name: context, description: "The status, which can change until the span ends; IDLE if none was chosen."}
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
