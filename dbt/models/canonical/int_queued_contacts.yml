models:
  - name: int_queued_contacts
    description: >
      One row per inbound contact of any vendor, with its day, channel and merges, before any service-level rule.
    data_tests:
      - unique_grain:
          name: int_queued_contacts_grain
          arguments: {columns: [feed, contact_id]}
    columns:
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: kpi_date, description: '{{ doc("queued_date") }}'}
      - {name: kpi_hour, description: '{{ doc("queued_hour") }}'}
      - {name: is_past_half_hour, description: "Whether it was queued in the second half of that hour."}
      - {name: queued_at, description: '{{ doc("queued_at") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("inbox_id") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - {name: outcome, description: '{{ doc("queue_outcome") }}'}
      - {name: wait_ended_at, description: "The instant to which its wait runs. Null when that is unknown."}
      - {name: left_at, description: '{{ doc("left_at") }}'}
      - {name: left_date, description: '{{ doc("left_date") }}'}
      - name: is_answered_by_xo
        description: "Whether its first agent was XO's on the day of the answer. Null with no answer or no agent."
      - {name: is_in_time_at_source, description: '{{ doc("within_sla") }}'}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
