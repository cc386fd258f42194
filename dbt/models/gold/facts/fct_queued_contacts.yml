models:
  - name: fct_queued_contacts
    description: >
      One row per inbound contact, whoever answered it, or nobody. Unlike the other facts, it holds the inboxes that are
      not XO's too, and dates a contact by the day on which it was queued.
    data_tests:
      - unique_grain:
          name: fct_queued_contacts_grain
          arguments: {columns: [feed, contact_id]}
    columns:
      - {name: contact_id, data_type: varchar, description: '{{ doc("contact_id") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("queued_date") }}'}
      - {name: kpi_hour, data_type: bigint, description: '{{ doc("queued_hour") }}'}
      - {name: half_hour, data_type: varchar, description: '{{ doc("half_hour") }}'}
      - {name: queued_at, data_type: timestamp, description: '{{ doc("queued_at") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: inbox_id, data_type: varchar, description: '{{ doc("inbox_id") }}'}
      - {name: is_xo_inbox, data_type: boolean, description: '{{ doc("is_xo_inbox") }}'}
      - {name: conversation_id, data_type: varchar, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, data_type: varchar, description: '{{ doc("customer_id") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("queue_outcome") }}'}
      - name: wait_time
        data_type: decimal(24, 6)
        description: >
          Calendar seconds from queueing to the answer, or else to its end, or else to its feed's latest queued contact.
          Null when unknown.
      - {name: left_at, data_type: timestamp, description: '{{ doc("left_at") }}'}
      - {name: left_date, data_type: date, description: '{{ doc("left_date") }}'}
      - name: within_seconds
        data_type: decimal(24, 6)
        description: "The threshold of its service-level rule. Null with no rule."
      - {name: clock, data_type: varchar, description: "That rule's clock: calendar or business."}
      - name: clock_wait_time
        data_type: decimal(24, 6)
        description: "Seconds of the wait on that clock, which are compared with the threshold."
      - name: is_short_abandon
        data_type: boolean
        description: "Whether it was abandoned within the rule's short_abandon."
      - name: is_in_service_level_base
        data_type: boolean
        description: "Whether the service level is judged by it. False with no rule."
      - name: is_answered_in_time
        data_type: boolean
        description: "Whether it was answered within the threshold. False with no rule."
      - {name: within_sla, data_type: boolean, description: '{{ doc("within_sla") }}'}
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: row_key, data_type: varchar, description: '{{ doc("row_key") }}'}
