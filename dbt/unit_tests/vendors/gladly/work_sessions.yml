unit_tests:
  - name: latest_extraction_of_a_work_session_wins_and_beats_any_file
    model: stg_gladly__work_sessions
    given:
      - &events_read {input: "source('control', 'feeds')", rows: [{feed: contact_timestamps}]}
      - &all_columns {input: "source('control', 'batches')", rows: []}
      - &no_agents {input: ref('agents'), rows: []}
      - &no_holds {input: ref('int_holds'), rows: []}
      - &no_events {input: ref('contact_timestamps'), rows: []}
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,agent_id,source_kind,batch_id,work_session_handle_time_sec
          k1,a1,api,1,200
          k1,a1,api,2,100
          k1,a1,file,3,300
          k1,a2,file,1,50
    expect:
      rows:
        - {agent_id: a1, handle_time: 100}
        - {agent_id: a2, handle_time: 50}

  - name: among_files_an_ended_work_session_wins_then_the_longest
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        format: csv
        rows: |
          source_file,contact_session_id,batch_id,contact_session_ended_at,work_session_handle_time_sec,work_session_after_contact_time_sec
          a,ended,1,2026-05-04,10,0
          b,ended,2,,99,0
          a,longest,1,2026-05-04,60,50
          b,longest,2,2026-05-04,100,0
          a,blank_after,1,2026-05-04,100,
          b,blank_after,2,2026-05-04,60,30
          a,blank_handle,1,2026-05-04,,100
          b,blank_handle,2,2026-05-04,60,30
    expect:
      format: csv
      rows: |
        contact_id,handle_time
        ended,10
        longest,60
        blank_after,100
        blank_handle,

  - name: tied_versions_go_to_the_last_run_then_file_then_row
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        format: csv
        rows: |
          source_file,contact_session_id,record_hash,batch_id,source_file_number,source_row
          a.csv,k1,earlier_run,1,3,9
          b.csv,k1,earlier_file,2,1,9
          c.csv,k1,earlier_row,2,2,2
          c.csv,k1,landed_last,2,2,3
    expect:
      rows: [{row_key: landed_last}]

  - name: work_session_that_is_left_out_says_why
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        format: csv
        rows: |
          batch_id,record_hash,contact_session_id,agent_id,contact_session_ended_at,contact_session_ended_at_text,work_session_handle_time_sec
          1,open,k1,a1,,,
          1,queued,k2,,,,
          1,abandoned,k3,,2026-05-05,,
          1,bad_end,k4,a1,,soon,
          1,no_id,,a1,2026-05-05,,
          1,no_id_either,,a1,2026-05-05,,
          1,negative,k5,a1,2026-05-05,,-1
    expect:
      format: csv
      rows: |
        row_key,exclusion_reason,unreadable_values
        open,still_open,
        queued,still_open,
        abandoned,no_agent,
        bad_end,unreadable,
        no_id,unreadable,contact_session_id is blank
        no_id_either,unreadable,contact_session_id is blank
        negative,,work_session_handle_time_sec is negative

  - name: first_agent_is_the_earliest_to_accept_among_ended_sessions
    description: Every contact is answered after a minute, and that minute is its first agent's alone.
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        rows:
          - <<: &ended
              batch_id: 1
              direction: INBOUND
              contact_session_created_at: "2026-05-04 12:00"
              sla_fulfilled_at: "2026-05-04 12:01"
              agent_accepted_at: "2026-05-04 12:00"
              contact_session_ended_at: "2026-05-05"
            contact_session_id: earliest
            agent_id: a0
          - {<<: *ended, contact_session_id: earliest, agent_id: a1, agent_accepted_at: "2026-05-04 12:01"}
          - {<<: *ended, contact_session_id: blank, agent_id: a1}
          - {<<: *ended, contact_session_id: blank, agent_id: a2, agent_accepted_at: null}
          - {<<: *ended, contact_session_id: tied, agent_id: a1}
          - {<<: *ended, contact_session_id: tied, agent_id: a2}
          - {<<: *ended, contact_session_id: open, agent_id: a1, agent_accepted_at: "2026-05-04 12:01"}
          - {<<: *ended, contact_session_id: open, agent_id: a2, contact_session_ended_at: null}
          - {<<: *ended, contact_session_id: no_agent, agent_id: a1, agent_accepted_at: "2026-05-04 12:01"}
          - {<<: *ended, contact_session_id: no_agent, agent_id: null}
    expect:
      format: csv
      rows: |
        contact_id,agent_id,first_response_time
        earliest,a0,60
        earliest,a1,
        blank,a1,60
        blank,a2,
        tied,a1,
        tied,a2,60
        open,a1,60
        open,a2,
        no_agent,a1,60
        no_agent,,

  - name: first_response_time_is_that_of_an_answered_inbound_contact
    description: A negative one is passed on, for int_work_sessions to drop.
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        format: csv
        rows: |
          batch_id,contact_session_id,direction,status,contact_session_created_at,sla_fulfilled_at
          1,answered,INBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30.5
          1,at_once,INBOUND,,2026-05-04 12:00:00,2026-05-04 12:00:00
          1,negative,INBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 11:59:59
          1,outbound,OUTBOUND,ANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30
          1,unanswered,INBOUND,UNANSWERED,2026-05-04 12:00:00,2026-05-04 12:00:30
          1,abandoned,INBOUND,ABANDONED,2026-05-04 12:00:00,2026-05-04 12:00:30
    expect:
      format: csv
      rows: |
        contact_id,first_response_time
        answered,30.5
        at_once,0
        negative,-1
        outbound,
        unanswered,
        abandoned,

  - name: hold_is_released_by_the_next_end_or_a_later_start_whoever_sent_it
    model: int_holds
    given:
      - input: ref('contact_timestamps')
        format: csv
        rows: |
          contact_id,timestamp,event_type,initiator_type,initiator_id
          repeated,2026-05-04 12:00,CONTACT/HOLD_STARTED,AGENT,a1
          repeated,2026-05-04 12:00,CONTACT/HOLD_STARTED,AGENT,a1
          repeated,2026-05-04 12:01,CONTACT/TRANSFERRED,AGENT,a1
          repeated,2026-05-04 12:02,CONTACT/HOLD_ENDED,AGENT,a2
          instant,2026-05-04 12:00,CONTACT/HOLD_STARTED,AGENT,a1
          instant,2026-05-04 12:00,CONTACT/HOLD_ENDED,AGENT,a1
          restarted,2026-05-04 12:00,CONTACT/HOLD_STARTED,AGENT,a1
          restarted,2026-05-04 12:03,CONTACT/HOLD_STARTED,SYSTEM,s1
          restarted,2026-05-04 12:04,CONTACT/HOLD_ENDED,AGENT,a1
          never,2026-05-04 11:59,CONTACT/HOLD_ENDED,AGENT,a1
          never,2026-05-04 12:00,CONTACT/HOLD_STARTED,AGENT,a1
    expect:
      format: csv
      rows: |
        contact_id,agent_id,started_at,released_at
        repeated,a1,2026-05-04 12:00,2026-05-04 12:02
        instant,a1,2026-05-04 12:00,2026-05-04 12:00
        restarted,a1,2026-05-04 12:00,2026-05-04 12:03
        never,a1,2026-05-04 12:00,

  - name: hold_time_sums_the_agents_own_holds_up_to_the_end_of_a_call
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_events
      - *no_agents
      - input: ref('work_sessions')
        format: csv
        rows: |
          batch_id,record_hash,contact_session_id,agent_id,contact_session_ended_at
          1,twice,twice,a1,2026-05-04 12:10:00
          1,other_agent,twice,a2,2026-05-04 12:10:00
          1,never_released,never_released,a1,2026-05-04 12:10:00
          1,released_late,released_late,a1,2026-05-04 12:10:00
          1,started_late,started_late,a1,2026-05-04 12:10:00
      - input: ref('int_holds')
        format: csv
        rows: |
          contact_id,agent_id,started_at,released_at
          twice,a1,2026-05-04 12:00:00,2026-05-04 12:00:10.5
          twice,a1,2026-05-04 12:01:00,2026-05-04 12:01:20
          never_released,a1,2026-05-04 12:09:00,
          released_late,a1,2026-05-04 12:08:00,2026-05-04 12:15:00
          started_late,a1,2026-05-04 12:11:00,2026-05-04 12:12:00
    expect:
      format: csv
      rows: |
        contact_id,agent_id,hold_time
        twice,a1,30.5
        twice,a2,0
        never_released,a1,60
        released_late,a1,120
        started_late,a1,0

  - name: work_session_carries_its_accounts_email_and_the_earliest_ivr_selection
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_holds
      - {input: ref('agents'), rows: [{id: a1, email_address: a@xo.example}]}
      - input: ref('work_sessions')
        rows: [{batch_id: 1, contact_session_id: k1, agent_id: a1}, {batch_id: 1, contact_session_id: k2}]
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
        contact_id,agent_named_by,agent_email,ivr_selection
        k1,account,a@xo.example,Billing
        k2,account,,

  - name: file_saved_again_beats_its_own_earlier_content_even_with_a_lower_figure
    description: File a was saved again in batch 3. What it no longer holds stays, and another file still competes.
    model: stg_gladly__work_sessions
    given:
      - *events_read
      - *all_columns
      - *no_agents
      - *no_holds
      - *no_events
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,source_file,batch_id,work_session_handle_time_sec
          lowered,a,1,900
          lowered,a,3,90
          dropped,a,1,60
          in_two_files,a,1,900
          in_two_files,b,2,100
          in_two_files,a,3,90
    expect:
      format: csv
      rows: |
        contact_id,handle_time
        lowered,90
        dropped,60
        in_two_files,100

  - name: once_the_events_are_left_out_hold_time_is_null_unless_they_had_covered_the_contact
    model: stg_gladly__work_sessions
    given:
      - *all_columns
      - *no_agents
      - *no_holds
      - {input: "source('control', 'feeds')", rows: [{feed: contact_timestamps, is_left_out: true}]}
      - input: ref('work_sessions')
        rows: [{batch_id: 1, contact_session_id: covered}, {batch_id: 1, contact_session_id: begun}, {batch_id: 1, contact_session_id: later}]
      - input: ref('contact_timestamps')
        format: csv
        rows: |
          contact_id,event_type
          covered,CONTACT/STARTED
          covered,CONTACT/ENDED
          begun,CONTACT/STARTED
    expect:
      format: csv
      rows: |
        contact_id,hold_time
        covered,0
        begun,
        later,
