unit_tests:
  - name: latest_extraction_of_a_work_session_wins_and_beats_any_file
    model: int_work_sessions
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &no_merges {input: ref('int_merges'), rows: []}
      - &no_channels {input: ref('int_channels'), rows: []}
      - &no_roster {input: ref('int_roster_matches'), rows: []}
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
        - {agent_id: a1, reported_handle_time: 100}
        - {agent_id: a2, reported_handle_time: 50}

  - name: among_files_an_ended_work_session_wins_then_the_longest
    model: int_work_sessions
    given:
      - *settings
      - *no_merges
      - *no_channels
      - *no_roster
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,batch_id,contact_session_ended_at,work_session_handle_time_sec,work_session_after_contact_time_sec
          ended,1,2026-05-04,10,0
          ended,2,,99,0
          longest,1,2026-05-04,60,50
          longest,2,2026-05-04,100,0
          blank_after,1,2026-05-04,100,
          blank_after,2,2026-05-04,60,30
          blank_handle,1,2026-05-04,,100
          blank_handle,2,2026-05-04,60,30
    expect:
      format: csv
      rows: |
        contact_id,reported_handle_time
        ended,10
        longest,60
        blank_after,100
        blank_handle,

  - name: tied_versions_go_to_the_last_run_then_file_then_row
    model: int_work_sessions
    given:
      - *settings
      - *no_merges
      - *no_channels
      - *no_roster
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,record_hash,batch_id,source_file_number,source_row
          k1,earlier_run,1,3,9
          k1,earlier_file,2,1,9
          k1,earlier_row,2,2,2
          k1,landed_last,2,2,3
    expect:
      rows: [{record_hash: landed_last}]

  - name: work_session_finds_its_agent_on_the_local_day_the_contact_ended
    description: Midnight in Chicago is 05:00 UTC. Ids keep their case.
    model: int_work_sessions
    given:
      - *settings
      - *no_merges
      - *no_channels
      - &roster
        input: ref('int_roster_matches')
        rows:
          - {match_on: agent_id, match_value: a1, from_date: "2026-05-04", to_date: "2026-05-05", eid: E1}
          - {match_on: email, match_value: A1, from_date: "2026-05-04", to_date: "2026-05-05", eid: E2}
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,agent_id,contact_session_ended_at
          before,a1,2026-05-04 04:59:59
          first_day,a1,2026-05-04 05:00:00
          last_day,a1,2026-05-06 04:59:59
          after,a1,2026-05-06 05:00:00
          other_case,A1,2026-05-04 17:00:00
    expect:
      format: csv
      rows: |
        contact_id,kpi_date,kpi_hour,eid,exclusion_reason
        before,2026-05-03,23,,not_on_roster
        first_day,2026-05-04,0,E1,
        last_day,2026-05-05,23,E1,
        after,2026-05-06,0,,not_on_roster
        other_case,2026-05-04,12,,not_on_roster

  - name: work_session_that_is_left_out_says_why
    model: int_work_sessions
    given:
      - *settings
      - *no_merges
      - *no_channels
      - *roster
      - input: ref('work_sessions')
        format: csv
        rows: |
          record_hash,contact_session_id,agent_id,contact_session_ended_at,contact_session_ended_at_text,work_session_handle_time_sec
          open,k1,a1,,,
          queued,k2,,,,
          abandoned,k3,,2026-05-05,,
          bad_end,k4,a1,,soon,
          no_id,,a1,2026-05-05,,
          no_id_either,,a1,2026-05-05,,
          negative,k5,a1,2026-05-05,,-1
    expect:
      format: csv
      rows: |
        record_hash,exclusion_reason,unreadable_values
        open,still_open,
        queued,still_open,
        abandoned,no_agent,
        bad_end,unreadable,
        no_id,unreadable,contact_session_id is blank
        no_id_either,unreadable,contact_session_id is blank
        negative,,work_session_handle_time_sec is negative

  - name: work_session_takes_the_surviving_ids_and_the_standard_channel
    model: int_work_sessions
    given:
      - *settings
      - *no_roster
      - input: ref('int_merges')
        rows:
          - {id_kind: conversation, absorbed_id: x1, survivor_id: c2}
          - {id_kind: customer, absorbed_id: x1, survivor_id: u2}
      - input: ref('int_channels')
        rows: [{channel_as_typed: PHONE_CALL, channel: Phone}, {channel_as_typed: "", channel: Unknown}]
      - input: ref('work_sessions')
        rows:
          - {contact_session_id: k1, conversation_id: x1, customer_id: x1, channel: PHONE_CALL}
          - {contact_session_id: k2, conversation_id: c3, customer_id: u3, channel: null}
    expect:
      rows:
        - {contact_id: k1, conversation_id: c2, customer_id: u2, channel: Phone}
        - {contact_id: k2, conversation_id: c3, customer_id: u3, channel: Unknown}

  - name: first_agent_is_the_earliest_to_accept_among_ended_sessions_ours_or_not
    description: Only a1 is on the roster.
    model: int_work_sessions
    given:
      - *settings
      - *no_merges
      - *no_channels
      - *roster
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,agent_id,agent_accepted_at,contact_session_ended_at
          earliest,a0,2026-05-04 12:00,2026-05-05
          earliest,a1,2026-05-04 12:01,2026-05-05
          blank,a1,2026-05-04 12:00,2026-05-05
          blank,a2,,2026-05-05
          tied,a1,2026-05-04 12:00,2026-05-05
          tied,a2,2026-05-04 12:00,2026-05-05
          open,a1,2026-05-04 12:01,2026-05-05
          open,a2,2026-05-04 12:00,
          no_agent,a1,2026-05-04 12:01,2026-05-05
          no_agent,,2026-05-04 12:00,2026-05-05
    expect:
      format: csv
      rows: |
        contact_id,agent_id,is_first_agent
        earliest,a0,true
        earliest,a1,false
        blank,a1,true
        blank,a2,false
        tied,a1,false
        tied,a2,true
        open,a1,true
        open,a2,false
        no_agent,a1,true
        no_agent,,false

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
