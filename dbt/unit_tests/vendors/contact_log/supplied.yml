# \x1f stands between topics, whichever separator their log has.
unit_tests:
  - name: first_response_of_a_transferred_call_is_its_first_answers_wait
    description: >
      The second agent of a transfer has none, even where the first one's wait is unknown. The call that rang out at a1
      is queued once, at noon. A leg that is ignored counts nowhere.
    model: stg_contact_log__work_sessions
    given:
      - input: ref('int_contact_log_rows')
        format: csv
        rows: |
          feed,contact_id,agent,direction,queued_at,wait_time,exclusion_reason
          calls,transfer,a1,INBOUND,2026-05-04 12:00,20.5,
          calls,transfer,a2,INBOUND,2026-05-04 12:05,5,
          chats,transfer,a2,INBOUND,2026-05-04 12:05,7,
          calls,unknown,a1,INBOUND,2026-05-04 12:00,,
          calls,unknown,a2,INBOUND,2026-05-04 12:05,5,
          calls,one_start,a1,INBOUND,2026-05-04 12:00,20,
          calls,one_start,a2,INBOUND,2026-05-04 12:00,,
          calls,rang_out,a1,INBOUND,2026-05-04 12:00,60,unanswered
          calls,rang_out,a2,INBOUND,2026-05-04 12:01,10,
          calls,ignored,a1,INBOUND,2026-05-04 12:00,60,ignored
          calls,ignored,a2,INBOUND,2026-05-04 12:01,10,
          calls,at_once,a1,INBOUND,2026-05-04 12:00,0,
          calls,menu,,INBOUND,2026-05-04 12:00,20,no_agent
          calls,menu,a2,INBOUND,2026-05-04 12:05,5,
          calls,negative,a1,INBOUND,2026-05-04 12:00,-1,
          calls,outbound,a1,OUTBOUND,2026-05-04 12:00,5,
    expect:
      format: csv
      rows: |
        contact_id,agent_id,first_response_time
        calls:transfer,a1,20.5
        calls:menu,,
        calls:menu,a2,20
        calls:transfer,a2,
        chats:transfer,a2,7
        calls:unknown,a1,
        calls:unknown,a2,
        calls:one_start,a1,20
        calls:one_start,a2,
        calls:rang_out,a1,
        calls:rang_out,a2,70
        calls:ignored,a1,
        calls:ignored,a2,10
        calls:at_once,a1,0
        calls:negative,a1,
        calls:outbound,a1,

  - name: logs_ids_start_with_its_name_but_its_queue_is_as_typed
    model: stg_contact_log__work_sessions
    given:
      - input: ref('int_contact_log_rows')
        format: csv
        rows: |
          feed,contact_id,conversation_id,customer_id,queue,agent
          calls,1,7,u1,Sales,Agent One <A@xo.example>
          chats,1,7,,,a1
    expect:
      format: csv
      rows: |
        contact_id,conversation_id,customer_id,inbox_id,agent_named_by,agent_email
        calls:1,calls:7,calls:u1,Sales,any,a@xo.example
        chats:1,chats:7,,,any,

  - name: ticket_has_each_topic_of_its_rows_once_in_any_case
    description: A row that is filtered, ignored or unreadable gives none.
    model: int_contact_log_topics
    given:
      - input: ref('int_contact_log_rows')
        rows:
          - <<: &ticket {feed: calls, conversation_id: "7"}
            queued_at: "2026-05-04"
            topics: "Billing\x1f Returns \x1f "
          - {<<: *ticket, queued_at: "2026-05-05", topics: "billing\x1fLate, again", exclusion_reason: no_agent}
          - {<<: *ticket, queued_at: "2026-05-06", topics: Billing, feed: chats}
          - {<<: *ticket, topics: Spam, exclusion_reason: filtered}
          - {<<: *ticket, topics: Spam, exclusion_reason: ignored}
          - {<<: *ticket, topics: Spam, exclusion_reason: unreadable}
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,topic_name,added_at
        calls:7,topic:billing,Billing,2026-05-04
        calls:7,topic:returns,Returns,2026-05-04
        calls:7,"topic:late, again","Late, again",2026-05-05
        chats:7,topic:billing,Billing,2026-05-06

  - name: log_knows_topics_and_links_only_if_a_file_has_their_column
    model: stg_contact_log__capabilities
    given:
      - input: source('control', 'feeds')
        rows: [{feed: calls, vendor: contact_log}, {feed: tickets, vendor: contact_log}, {feed: cases, vendor: sprout}]
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,column_names
          calls,contact_id queued_at
          tickets,contact_id conversation_id queued_at topics
          cases,conversation_id topics
    expect:
      rows: [{feed: tickets, capability: topics}, {feed: tickets, capability: links}]
