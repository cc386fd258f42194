unit_tests:
  - name: gladly_contacts_outcome_and_wait_follow_its_status_and_end
    description: Only an ended contact can be abandoned. A fulfilment does not make an abandoned one answered.
    model: stg_gladly__queued_contacts
    given:
      - input: source('control', 'batches')
        rows:
          - {feed: work_sessions, batch_id: 2, column_names: direction sla_fulfilled_at}
          - {feed: work_sessions, batch_id: 3, column_names: direction status}
      - input: ref('work_sessions')
        format: csv
        rows: |
          batch_id,contact_session_id,direction,status,sla_fulfilled_at,contact_session_ended_at,contact_session_ended_at_text,within_sla
          1,answered,INBOUND,ANSWERED,2026-05-04 12:01,2026-05-04 12:09,,TRUE
          1,other_status,INBOUND,UNKNOWN,,2026-05-04 12:09,,FALSE
          1,no_status,INBOUND,,2026-05-04 12:01,2026-05-04 12:09,,1
          1,abandoned,INBOUND,ABANDONED,2026-05-04 12:01,2026-05-04 12:09,,NO
          1,unanswered,INBOUND,UNANSWERED,,2026-05-04 12:09,,
          1,open_answered,INBOUND,UNANSWERED,2026-05-04 12:01,,,PERHAPS
          1,open,INBOUND,ABANDONED,,,,
          1,unreadable_end,INBOUND,ABANDONED,,,soon,
          1,outbound,OUTBOUND,ANSWERED,2026-05-04 12:01,2026-05-04 12:09,,
          1,no_direction,,ANSWERED,2026-05-04 12:01,2026-05-04 12:09,,
          1,,INBOUND,ANSWERED,2026-05-04 12:01,2026-05-04 12:09,,
          2,report_lacks_status,INBOUND,,2026-05-04 12:01,2026-05-04 12:09,,
          3,report_lacks_fulfilment,INBOUND,ANSWERED,,2026-05-04 12:09,,
    expect:
      format: csv
      rows: |
        contact_id,outcome,waited_until,is_in_time_at_source
        answered,answered,2026-05-04 12:01,true
        other_status,answered,,false
        no_status,answered,2026-05-04 12:01,true
        abandoned,abandoned,2026-05-04 12:09,false
        unanswered,unanswered,2026-05-04 12:09,
        open_answered,answered,2026-05-04 12:01,
        open,waiting,,
        unreadable_end,abandoned,,

  - name: gladly_contact_is_described_by_its_first_agent_then_no_agent_then_an_open_row
    model: stg_gladly__queued_contacts
    given:
      - {input: "source('control', 'batches')", rows: []}
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,agent_id,direction,inbox_id,agent_accepted_at,contact_session_ended_at,sla_fulfilled_at,batch_id,source_file
          transfer,a2,INBOUND,second,2026-05-04 12:05,2026-05-04 12:09,,1,a
          transfer,a1,INBOUND,first,2026-05-04 12:01,2026-05-04 12:09,,1,a
          transfer,a3,INBOUND,blank_accept,,2026-05-04 12:09,,1,a
          transfer,,INBOUND,no_agent,2026-05-04 12:00,2026-05-04 12:09,,1,a
          tie,a1,INBOUND,lesser,2026-05-04 12:01,2026-05-04 12:09,,1,a
          tie,a2,INBOUND,greater,2026-05-04 12:01,2026-05-04 12:09,,1,a
          no_agent,a1,INBOUND,open,2026-05-04 12:01,,2026-05-04 12:01,1,a
          no_agent,,INBOUND,ended,,2026-05-04 12:09,,1,a
          restated,,INBOUND,ended,,2026-05-04 12:09,,1,a
          restated,,INBOUND,stale,,,,2,b
          open,a1,INBOUND,not_yet,2026-05-04 12:01,,,1,a
          open,,INBOUND,fulfilled,,,2026-05-04 12:02,1,a
    expect:
      format: csv
      rows: |
        contact_id,inbox_id,agent_id
        transfer,first,a1
        tie,greater,a2
        no_agent,ended,
        restated,ended,
        open,fulfilled,

  - name: inbound_gladly_contact_with_no_start_is_reported
    model: stg_gladly__work_sessions
    given:
      - {input: "source('control', 'feeds')", rows: []}
      - {input: "source('control', 'batches')", rows: [{feed: work_sessions, batch_id: 2, column_names: direction}]}
      - {input: ref('agents'), rows: []}
      - {input: ref('int_holds'), rows: []}
      - {input: ref('contact_timestamps'), rows: []}
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,direction,batch_id
          blank,INBOUND,1
          outbound,OUTBOUND,1
          report_lacks_it,INBOUND,2
    expect:
      rows:
        - {contact_id: blank, unreadable_values: contact_session_created_at is blank}
        - {contact_id: outbound, unreadable_values: null}
        - {contact_id: report_lacks_it, unreadable_values: null}
