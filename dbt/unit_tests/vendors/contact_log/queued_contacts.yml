unit_tests:
  - name: logs_contact_is_queued_once_at_its_earliest_time_with_its_best_outcome
    description: Its first answer ends the wait, even one whose wait is unknown. Rows that count nowhere say nothing.
    model: stg_contact_log__queued_contacts
    given:
      - input: ref('int_contact_log_rows')
        format: csv
        rows: |
          feed,contact_id,agent,direction,queue,queued_at,wait_time,outcome,exclusion_reason
          calls,transfer,a1,INBOUND,Sales,2026-05-04 12:00,30,answered,
          calls,transfer,a2,INBOUND,Billing,2026-05-04 12:05,5,answered,
          calls,transfer,,INBOUND,Billing,2026-05-04 12:09,5,abandoned,abandoned
          chats,transfer,,INBOUND,,2026-05-04 12:05,7,answered,no_agent
          calls,overflow,a1,INBOUND,Sales,2026-05-04 12:00,60,unanswered,unanswered
          calls,overflow,a2,INBOUND,Billing,2026-05-04 12:01,10,answered,
          calls,gave_up,a1,INBOUND,Sales,2026-05-04 12:00,60,unanswered,unanswered
          calls,gave_up,,INBOUND,Sales,2026-05-04 12:01,10,abandoned,abandoned
          calls,rang_out,a1,INBOUND,Sales,2026-05-04 12:00,20,unanswered,unanswered
          calls,rang_out,a2,INBOUND,Sales,2026-05-04 12:01,20,unanswered,unanswered
          calls,rang_out,,INBOUND,Sales,2026-05-04 12:00,,waiting,waiting
          calls,unknown,a1,INBOUND,Sales,2026-05-04 12:00,,answered,
          calls,unknown,a2,INBOUND,Sales,2026-05-04 12:05,5,answered,
          calls,negative,a1,INBOUND,Sales,2026-05-04 12:00,-1,answered,
          calls,waiting,,INBOUND,Sales,2026-05-04 12:00,,waiting,waiting
          calls,test_leg,a1,INBOUND,Test,2026-05-04 12:00,60,ignored,ignored
          calls,test_leg,a2,INBOUND,Sales,2026-05-04 12:01,0,answered,
          calls,in_the_menu,,INBOUND,Sales,2026-05-04 12:00,0,abandoned,not_queued
          calls,draft,a1,INBOUND,Sales,2026-05-04 12:00,5,answered,filtered
          calls,garbled,a1,INBOUND,Sales,2026-05-04 12:00,5,,unreadable
          calls,outbound,a1,OUTBOUND,Sales,2026-05-04 12:00,5,answered,
    expect:
      format: csv
      rows: |
        contact_id,inbox_id,queued_at,outcome,waited_until,agent_id
        calls:transfer,Sales,2026-05-04 12:00,answered,2026-05-04 12:00:30,a1
        chats:transfer,,2026-05-04 12:05,answered,2026-05-04 12:05:07,
        calls:overflow,Sales,2026-05-04 12:00,answered,2026-05-04 12:01:10,a2
        calls:gave_up,Sales,2026-05-04 12:00,abandoned,2026-05-04 12:01:10,
        calls:rang_out,Sales,2026-05-04 12:00,unanswered,2026-05-04 12:01:20,a2
        calls:unknown,Sales,2026-05-04 12:00,answered,,a1
        calls:negative,Sales,2026-05-04 12:00,answered,,a1
        calls:waiting,Sales,2026-05-04 12:00,waiting,,
        calls:test_leg,Sales,2026-05-04 12:01,answered,2026-05-04 12:01,a2
