models:
  - name: fct_replies
    description: >
      One row per reply that an XO agent sent through Sprout. Sprout exposes no work time, so there is no handle time.
    data_tests:
      - unique_grain:
          name: fct_replies_grain
          arguments: {columns: [message_id]}
    columns:
      - {name: message_id, data_type: varchar, description: '{{ doc("message_id") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - name: kpi_hour
        data_type: bigint
        description: "The hour in which it was sent, 0 to 23 in the client's time zone."
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: case_id, data_type: varchar, description: '{{ doc("case_id") }}'}
      - {name: sent_at, data_type: timestamp, description: '{{ doc("sent_at") }}'}
      - name: first_response_time
        data_type: decimal(24, 6)
        description: >-
          Seconds, on the calendar, from the case's first inbound message. Only on its first agent reply, and null if
          negative.
      - {name: article_link_count, data_type: bigint, description: '{{ doc("article_link_count") }}'}
