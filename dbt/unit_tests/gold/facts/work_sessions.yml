unit_tests:
  - name: contact_without_a_usable_handle_time_counts_but_is_not_timed
    model: fct_work_sessions
    given:
      - &no_holds {input: ref('int_holds'), rows: []}
      - &no_events {input: ref('contact_timestamps'), rows: []}
      - &no_inboxes {input: ref('dim_inbox'), rows: []}
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          contact_id,reported_handle_time,reported_after_contact_time,exclusion_reason
          timed,60.25,10.5,
          zero,0,10,
          blank,,10,
          negative,-1,10,
          blank_after,60,,
          negative_after,60,-1,
          not_ours,60,10,not_on_roster
    expect:
      format: csv
      rows: |
        contact_id,handle_time,after_contact_time
        timed,60.25,10.5
        zero,0,10
        blank,,
        negative,,
        blank_after,60,0
        negative_after,60,0

  - name: hold_time_sums_the_agents_own_holds_up_to_the_end_of_a_call
    model: fct_work_sessions
    given:
      - *no_events
      - *no_inboxes
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          contact_id,agent_id,channel,ended_at
          twice,a1,Phone,2026-05-04 12:10:00
          twice,a2,Phone,2026-05-04 12:10:00
          never_released,a1,Phone,2026-05-04 12:10:00
          released_late,a1,Phone,2026-05-04 12:10:00
          started_late,a1,Phone,2026-05-04 12:10:00
          chat,a1,Chat,2026-05-04 12:10:00
      - input: ref('int_holds')
        format: csv
        rows: |
          contact_id,agent_id,started_at,released_at
          twice,a1,2026-05-04 12:00:00,2026-05-04 12:00:10.5
          twice,a1,2026-05-04 12:01:00,2026-05-04 12:01:20
          never_released,a1,2026-05-04 12:09:00,
          released_late,a1,2026-05-04 12:08:00,2026-05-04 12:15:00
          started_late,a1,2026-05-04 12:11:00,2026-05-04 12:12:00
          chat,a1,2026-05-04 12:00:00,2026-05-04 12:01:00
    expect:
      format: csv
      rows: |
        contact_id,agent_id,hold_time
        twice,a1,30.5
        twice,a2,0
        never_released,a1,60
        released_late,a1,120
        started_late,a1,0
        chat,a1,

  - name: first_response_time_is_the_first_agents_on_an_answered_inbound_contact
    model: fct_work_sessions
    given:
      - *no_holds
      - *no_events
      - *no_inboxes
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          contact_id,is_first_agent,direction,status,started_at,sla_fulfilled_at
          answered,true,INBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30.5
          at_once,true,INBOUND,,2026-05-04 12:00:00,2026-05-04 12:00:00
          negative,true,INBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 11:59:59
          second_agent,false,INBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30
          outbound,true,OUTBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30
          unanswered,true,INBOUND,UNANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30
          abandoned,true,INBOUND,ABANDONED,2026-05-04 12:00:00,2026-05-04 12:00:30
    expect:
      format: csv
      rows: |
        contact_id,first_response_time
        answered,30.5
        at_once,0
        negative,
        second_agent,
        outbound,
        unanswered,
        abandoned,

  - name: work_session_carries_its_inbox_and_the_earliest_ivr_selection
    model: fct_work_sessions
    given:
      - *no_holds
      - {input: ref('dim_inbox'), rows: [{inbox_id: i1, inbox_name: Orders, line_of_business: Retail}]}
      - {input: ref('int_work_sessions'), rows: [{contact_id: k1, inbox_id: i1}, {contact_id: k2, inbox_id: i2}]}
      - input: ref('contact_timestamps')
        format: csv
        rows: |
          contact_id,timestamp,event_type,final_ivr_selection
          k1,2026-05-04 12:00,CONTACT/OFFERED,Sales
          k1,2026-05-04 12:01,CONTACT/STARTED,
          k1,2026-05-04 12:02,CONTACT/STARTED,Billing
          k1,2026-05-04 12:03,CONTACT/STARTED,Returns
    expect:
      format: csv
      rows: |
        contact_id,inbox_name,line_of_business,ivr_selection
        k1,Orders,Retail,Billing
        k2,,,

  - name: contact_is_described_by_the_agent_with_most_handle_time_then_the_greatest_eid
    model: fct_contacts
    given:
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          contact_id,eid,handle_time,conversation_id
          most,E1,200,c1
          most,E2,100,c2
          tied,E1,50,c3
          tied,E2,50,c4
          one_timed,E1,0,c5
          one_timed,E2,,c6
          untimed,E1,,c7
    expect:
      format: csv
      rows: |
        contact_id,eid,conversation_id,handle_time,agent_count
        most,E1,c1,300,2
        tied,E2,c4,100,2
        one_timed,E1,c5,0,2
        untimed,E1,c7,,1
