unit_tests:
  - name: gladly_record_is_listed_when_left_out_or_counted_with_an_unusable_value
    model: int_excluded_gladly_records
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - {input: ref('int_merges'), rows: []}
      - {input: ref('conversation_timestamps'), rows: []}
      - {input: ref('contact_timestamps'), rows: []}
      - {input: ref('fct_conversations'), rows: [{conversation_id: ours}, {conversation_id: ours_with_bad_flag}]}
      - input: ref('int_work_sessions')
        rows:
          - {contact_id: k1}
          - {contact_id: k2, exclusion_reason: still_open}
          - {contact_id: k3, unreadable_values: work_session_handle_time_sec is negative}
      - input: ref('int_conversations')
        format: csv
        rows: |
          conversation_id,is_merged,last_closed_at,initiator_agent_id_last_closed,unreadable_values
          ours,false,,,
          ours_with_bad_flag,false,2026-05-04,a1,is_fcr_success is maybe
          absorbed,true,2026-05-04,a1,
          open,false,,,
          bad_close,false,,a1,last_closed_at is soon
          closed_by_rule,false,2026-05-04,,
          theirs,false,2026-05-04,a9,
    expect:
      format: csv
      rows: |
        feed,record_id,reason,is_counted
        work_sessions,k2,still_open,false
        work_sessions,k3,unreadable,true
        conversations,ours_with_bad_flag,unreadable,true
        conversations,absorbed,merged,false
        conversations,open,still_open,false
        conversations,bad_close,unreadable,false
        conversations,closed_by_rule,no_agent,false
        conversations,theirs,not_on_roster,false

  - name: unusable_event_or_merge_on_a_cycle_is_listed
    model: int_excluded_gladly_records
    given:
      - *settings
      - {input: ref('fct_conversations'), rows: []}
      - {input: ref('int_work_sessions'), rows: []}
      - {input: ref('int_conversations'), rows: []}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          source_row,timestamp,event_type,conversation_id
          2,2026-05-04,CONVERSATION/CLOSED,c1
          3,,CONVERSATION/CLOSED,c1
          4,2026-05-04,CONVERSATION/TOPIC_ADDED,c1
      - input: ref('contact_timestamps')
        rows: [{source_row: 5, timestamp: "2026-05-04", event_type: CONTACT/HOLD_STARTED}]
      - input: ref('int_merges')
        rows: [{source_row: 6, is_on_cycle: true}, {source_row: 7, is_on_cycle: false}]
    expect:
      format: csv
      rows: |
        feed,source_row,reason,unreadable_values
        conversation_timestamps,3,unreadable,timestamp is blank
        conversation_timestamps,4,unreadable,topic_id is blank
        contact_timestamps,5,unreadable,contact_id is blank
        conversation_timestamps,6,merge_cycle,
