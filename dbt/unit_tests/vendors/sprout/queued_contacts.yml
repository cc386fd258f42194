unit_tests:
  - name: case_is_queued_at_its_first_inbound_message_and_answered_at_the_first_reply
    description: What the brand wrote before the customer is no reply. A case that is closed with none is unanswered.
    model: stg_sprout__queued_contacts
    given:
      - input: ref('int_cases')
        format: csv
        rows: |
          case_id,status,last_closed_at
          answered,CLOSED,2026-05-04 15:00
          spam,CLOSED,2026-05-04 15:00
          reopened,OPEN,2026-05-04 15:00
      - input: ref('int_messages')
        format: csv
        rows: |
          case_id,is_from_brand,sent_at,agent_email,exclusion_reason
          answered,true,2026-05-04 11:00,early@xo.example,
          answered,false,2026-05-04 12:00,,
          answered,false,2026-05-04 12:10,,
          answered,true,2026-05-04 12:30,first@xo.example,
          answered,true,2026-05-04 12:40,second@xo.example,
          native,false,2026-05-04 12:00,,
          native,true,2026-05-04 12:05,,no_agent
          spam,false,2026-05-04 12:00,,
          reopened,false,2026-05-04 12:00,,
          reopened,true,2026-05-04 12:05,,unreadable
          outreach,true,2026-05-04 12:00,first@xo.example,
          ,false,2026-05-04 12:00,,
    expect:
      format: csv
      rows: |
        contact_id,queued_at,outcome,waited_until,agent_id
        answered,2026-05-04 12:00,answered,2026-05-04 12:30,first@xo.example
        native,2026-05-04 12:00,answered,2026-05-04 12:05,
        spam,2026-05-04 12:00,unanswered,2026-05-04 15:00,
        reopened,2026-05-04 12:00,waiting,,
