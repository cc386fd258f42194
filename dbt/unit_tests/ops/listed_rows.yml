unit_tests:
  - name: record_is_listed_when_left_out_or_counted_with_an_unusable_value
    description: A conversation that we worked on counts whoever closed it, unless it was merged. No case is listed.
    model: int_listed_rows
    overrides: &sheets
      macros: {declared_staging: {listed_rows: [stg_sheets__listed_rows]}}
    given:
      - {input: ref('int_time_rows'), rows: []}
      - {input: ref('fct_time_spans'), rows: []}
      - &settings {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - &closes {input: ref('int_capabilities'), rows: [{feed: conversations, capability: closes}]}
      - {input: ref('int_scored_rows'), rows: []}
      - {input: ref('int_linked_scores'), rows: []}
      - {input: ref('fct_csat'), rows: []}
      - {input: ref('int_active_topics'), rows: []}
      - input: ref('fct_conversations')
        rows: [{conversation_id: ours}, {conversation_id: ours_with_bad_flag}, {conversation_id: absorbed}]
      - input: ref('int_work_sessions')
        rows:
          - {feed: work_sessions, contact_id: k1}
          - {feed: work_sessions, contact_id: k2, exclusion_reason: still_open}
          - {feed: work_sessions, contact_id: k3, unreadable_values: work_session_handle_time_sec is negative}
          - {feed: messages, contact_id: m2, exclusion_reason: no_agent}
      - input: ref('int_conversations')
        format: csv
        rows: |
          feed,conversation_id,is_merged,exclusion_reason,unreadable_values
          conversations,ours,false,still_open,
          conversations,ours_with_bad_flag,false,,is_fcr_success is maybe
          conversations,absorbed,true,merged,
          conversations,open,false,still_open,
          conversations,bad_close,false,unreadable,last_closed_at is soon
          conversations,closed_by_rule,false,no_agent,
          conversations,theirs,false,not_on_roster,
          cases,x1,false,no_agent,
      - input: ref('int_merges')
        rows:
          - {feed: conversation_timestamps, absorbed_id: u1, is_on_cycle: true}
          - {feed: conversation_timestamps, absorbed_id: u2, is_on_cycle: false}
      - input: ref('stg_sheets__listed_rows')
        format: csv
        rows: |
          feed,record_id,exclusion_reason,unreadable_values
          roster,E1,,
          roster,E2,,end_date is "TBD"
          roster,E3,bad_date,end_date is "2026-02-30"
    expect:
      format: csv
      rows: |
        feed,record_id,reason,is_counted,unreadable_values
        work_sessions,k2,still_open,false,
        work_sessions,k3,unreadable,true,work_session_handle_time_sec is negative
        messages,m2,no_agent,false,
        conversations,ours_with_bad_flag,unreadable,true,is_fcr_success is maybe
        conversations,absorbed,merged,false,
        conversations,open,still_open,false,
        conversations,bad_close,unreadable,false,last_closed_at is soon
        conversations,closed_by_rule,no_agent,false,
        conversations,theirs,not_on_roster,false,
        conversation_timestamps,u1,merge_cycle,false,
        roster,E2,unreadable,true,end_date is "TBD"
        roster,E3,bad_date,false,end_date is "2026-02-30"

  - name: sheet_row_is_listed_when_left_out_or_counted_under_no_topic
    description: A response is judged by the conversation that fct_csat found for it.
    model: int_listed_rows
    overrides: *sheets
    given:
      - {input: ref('int_time_rows'), rows: []}
      - {input: ref('fct_time_spans'), rows: []}
      - *settings
      - *closes
      - {input: ref('stg_sheets__listed_rows'), rows: []}
      - {input: ref('int_work_sessions'), rows: []}
      - {input: ref('int_conversations'), rows: []}
      - {input: ref('fct_conversations'), rows: []}
      - {input: ref('int_merges'), rows: []}
      - input: ref('int_scored_rows')
        rows: [{feed: qa, source_row: 3, exclusion_reason: bad_score}, {feed: qa, source_row: 4}]
      - {input: ref('int_active_topics'), rows: [{conversation_id: tagged}]}
      - input: ref('int_linked_scores')
        rows:
          - {feed: qa, source_row: 4}
          - {feed: qa_partner, source_row: 5, conversation_id: bare}
          - {feed: csat, source_row: 7}
      - input: ref('fct_csat')
        rows: [{source_row: 6, conversation_id: bare}, {source_row: 7, conversation_id: tagged}]
    expect:
      format: csv
      rows: |
        feed,source_row,reason,is_counted
        qa,3,bad_score,false
        qa,4,no_conversation,true
        qa_partner,5,untagged,true
        csat,6,untagged,true
