# Overriding declared_staging leaves out the other vendors, so that a new one changes no test here.
unit_tests:
  - name: work_session_finds_its_agent_on_the_local_day_it_ended_with_no_grace
    description: Midnight in Chicago is 05:00 UTC. Ids keep their case. A vendor's own reason comes first.
    model: int_work_sessions
    overrides:
      macros: {declared_staging: {work_sessions: [stg_gladly__work_sessions, stg_sprout__work_sessions]}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &no_merges {input: ref('int_merges'), rows: []}
      - &no_spellings {input: ref('int_channel_spellings'), rows: []}
      - input: ref('int_roster_matches')
        format: csv
        rows: |
          match_on,match_value,from_date,to_date,eid
          agent_id,a1,2026-05-04,2026-05-05,E1
          email,A1,2026-05-04,2026-05-05,E2
          work_email,a@xo.example,2026-05-04,2026-05-04,E1
          email,a@xo.example,2026-05-04,2026-05-04,E1
          email,a@xo.example,2026-05-05,2026-06-03,E1
      - input: ref('stg_gladly__work_sessions')
        format: csv
        rows: |
          contact_id,agent_id,agent_named_by,ended_at,exclusion_reason
          before,a1,account,2026-05-04 04:59:59,
          first_day,a1,account,2026-05-04 05:00:00,
          last_day,a1,account,2026-05-06 04:59:59,
          after,a1,account,2026-05-06 05:00:00,
          other_case,A1,account,2026-05-04 17:00:00,
          open,a1,account,,still_open
      - input: ref('stg_sprout__work_sessions')
        format: csv
        rows: |
          contact_id,agent_id,agent_named_by,ended_at
          too_early,a@xo.example,email,2026-05-04 04:59
          last_minute,a@xo.example,email,2026-05-05 04:59
          too_late,a@xo.example,email,2026-05-05 05:00
          never_listed,,email,2026-05-04 17:00
    expect:
      format: csv
      rows: |
        contact_id,kpi_date,kpi_hour,eid,exclusion_reason
        before,2026-05-03,23,,not_on_roster
        first_day,2026-05-04,0,E1,
        last_day,2026-05-05,23,E1,
        after,2026-05-06,0,,not_on_roster
        other_case,2026-05-04,12,,not_on_roster
        open,,,,still_open
        too_early,2026-05-03,23,,not_on_roster
        last_minute,2026-05-04,23,E1,
        too_late,2026-05-05,0,,not_on_roster
        never_listed,2026-05-04,12,,not_on_roster

  - name: work_session_takes_the_surviving_ids_and_the_standard_channel_and_only_a_call_has_a_hold
    description: A spelling is compared on its letters and digits. Any other channel is kept as typed.
    model: int_work_sessions
    overrides:
      macros: {declared_staging: {work_sessions: [stg_gladly__work_sessions]}}
    given:
      - *settings
      - &no_roster {input: ref('int_roster_matches'), rows: []}
      - input: ref('int_merges')
        rows:
          - {id_kind: conversation, absorbed_id: x1, survivor_id: c2}
          - {id_kind: customer, absorbed_id: x1, survivor_id: u2}
      - input: ref('int_channel_spellings')
        format: csv
        rows: |
          spelling_key,channel
          PHONECALL,Phone
          CHAT,Chat
          LIVECHAT,Chat
          VOICEMAIL,Voicemail
      - input: ref('stg_gladly__work_sessions')
        format: csv
        rows: |
          contact_id,conversation_id,customer_id,channel_as_typed,hold_time
          k1,x1,x1,PHONE_CALL,30.5
          k2,c3,u3,,60
          k3,,,LIVE-CHAT,60
          k4,,,VOICE MAIL,0
          k5,,,CHAT 2,0
          k6,,,APPLE_MESSAGES,0
    expect:
      format: csv
      rows: |
        contact_id,conversation_id,customer_id,channel,hold_time
        k1,c2,u2,Phone,30.5
        k2,c3,u3,Unknown,
        k3,,,Chat,
        k4,,,Voicemail,
        k5,,,CHAT 2,
        k6,,,APPLE_MESSAGES,

  - name: contact_without_a_usable_time_counts_but_is_not_timed
    description: Sprout times no reply.
    model: int_work_sessions
    overrides:
      macros: {declared_staging: {work_sessions: [stg_gladly__work_sessions, stg_sprout__work_sessions]}}
    given:
      - *settings
      - *no_merges
      - *no_spellings
      - *no_roster
      - input: ref('stg_gladly__work_sessions')
        format: csv
        rows: |
          contact_id,handle_time,after_contact_time,first_response_time
          timed,60.25,10.5,30.5
          zero,0,10,0
          blank,,10,
          negative,-1,10,-1
          blank_after,60,,
          negative_after,60,-1,
      - input: ref('stg_sprout__work_sessions')
        rows: [{contact_id: reply, first_response_time: 90, article_link_count: 2}]
    expect:
      format: csv
      rows: |
        contact_id,handle_time,after_contact_time,hold_time,first_response_time,article_link_count
        timed,60.25,10.5,,30.5,
        zero,0,10,,0,
        blank,,,,,
        negative,,,,,
        blank_after,60,0,,,
        negative_after,60,0,,,
        reply,,,,90,2

  - name: logs_agent_is_found_by_account_then_email_then_eid_then_name
    description: The last row is from a source that names accounts alone.
    model: int_work_sessions
    overrides:
      macros: {declared_staging: {work_sessions: [stg_contact_log__work_sessions]}}
    given:
      - *settings
      - *no_merges
      - *no_spellings
      - input: ref('int_roster_matches')
        format: csv
        rows: |
          match_on,match_value,eid,from_date,to_date
          agent_id,desk@xo.example,E1,2026-01-01,2026-12-31
          work_email,desk@xo.example,E2,2026-01-01,2026-12-31
          work_email,b@xo.example,E2,2026-01-01,2026-12-31
          agent_id,E2,E1,2026-01-01,2026-12-31
          eid,E2,E2,2026-01-01,2026-12-31
          eid,E3,E3,2026-01-01,2026-12-31
          full_name,e3,E4,2026-01-01,2026-12-31
          full_name,agent four,E4,2026-01-01,2026-12-31
          email,grace@xo.example,E5,2026-01-01,2026-12-31
      - input: ref('stg_contact_log__work_sessions')
        format: csv
        rows: |
          contact_id,agent_id,agent_named_by,ended_at
          account_before_email,desk@xo.example,any,2026-05-04
          account_before_eid,E2,any,2026-05-04
          bare_email,B@XO.example,any,2026-05-04
          email_before_name,Agent Four <b@xo.example>,any,2026-05-04
          email_in_brackets,Agent Four (b@xo.example),any,2026-05-04
          eid_before_name,E3,any,2026-05-04
          name,AGENT  Four,any,2026-05-04
          eid_keeps_its_case,e2,any,2026-05-04
          in_grace,grace@xo.example,any,2026-05-04
          accounts_alone,E3,account,2026-05-04
    expect:
      format: csv
      rows: |
        contact_id,eid
        account_before_email,E1
        account_before_eid,E1
        bare_email,E2
        email_before_name,E2
        email_in_brackets,E2
        eid_before_name,E3
        name,E4
        eid_keeps_its_case,
        in_grace,
        accounts_alone,

  - name: one_person_under_two_names_has_one_work_session
    model: int_work_sessions
    overrides:
      macros: {declared_staging: {work_sessions: [stg_contact_log__work_sessions]}}
    given:
      - *settings
      - *no_merges
      - *no_spellings
      - input: ref('int_roster_matches')
        format: csv
        rows: |
          match_on,match_value,eid,from_date,to_date
          agent_id,ann,E1,2026-01-01,2026-12-31
          work_email,a@xo.example,E1,2026-01-01,2026-12-31
      - input: ref('stg_contact_log__work_sessions')
        format: csv
        rows: |
          row_key,contact_id,agent_id,agent_named_by,ended_at,handle_time,first_response_time
          h1,c1,ann,any,2026-05-04,50,5
          h2,c1,a@xo.example,any,2026-05-04,60,
    expect:
      format: csv
      rows: |
        row_key,exclusion_reason,first_response_time
        h1,superseded,5
        h2,,5
