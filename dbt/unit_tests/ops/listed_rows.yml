unit_tests:
  - name: sheet_row_is_listed_when_left_out_or_counted_under_no_topic
    model: fct_excluded_records
    given:
      - input: ref('int_excluded_gladly_records')
        rows: [{feed: work_sessions, source_row: 2, reason: no_agent, is_counted: false}]
      - {input: ref('int_messages'), rows: []}
      - input: ref('int_scored_rows')
        rows: [{feed: qa, source_row: 3, exclusion_reason: bad_score}, {feed: qa, source_row: 4}]
      - {input: ref('int_active_topics'), rows: [{conversation_id: tagged}]}
      - {input: ref('fct_qa_internal'), rows: [{source_row: 4}]}
      - {input: ref('fct_qa_partner'), rows: [{source_row: 5, conversation_id: bare}]}
      - input: ref('fct_csat')
        rows: [{source_row: 6, conversation_id: bare}, {source_row: 7, conversation_id: tagged}]
      - input: ref('int_roster_rows')
        rows:
          - {source_row: 8, is_kept: false, exclusion_reason: cancelled}
          - {source_row: 9, is_kept: true, exclusion_reason: cancelled}
      - {input: ref('int_target_rows'), rows: [{source_row: 10, exclusion_reason: no_target}, {source_row: 11}]}
      - {input: ref('int_inbox_rows'), rows: [{source_row: 12, exclusion_reason: superseded}]}
    expect:
      format: csv
      rows: |
        feed,source_row,reason,is_counted
        work_sessions,2,no_agent,false
        qa,3,bad_score,false
        qa,4,no_conversation,true
        qa_partner,5,untagged,true
        csat,6,untagged,true
        roster,8,cancelled,false
        targets,10,no_target,false
        inbox_glossary,12,superseded,false

  - name: message_left_out_and_roster_row_used_despite_a_word_for_a_date_are_listed
    model: fct_excluded_records
    given:
      - {input: ref('int_excluded_gladly_records'), rows: []}
      - {input: ref('int_scored_rows'), rows: []}
      - {input: ref('int_active_topics'), rows: []}
      - {input: ref('fct_qa_internal'), rows: []}
      - {input: ref('fct_qa_partner'), rows: []}
      - {input: ref('fct_csat'), rows: []}
      - {input: ref('int_target_rows'), rows: []}
      - {input: ref('int_inbox_rows'), rows: []}
      - {input: ref('int_messages'), rows: [{message_id: m1}, {message_id: m2, exclusion_reason: no_agent}]}
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,is_kept,exclusion_reason,unreadable_values
          E1,false,,
          E2,false,,end_date is "TBD"
          E3,false,bad_date,end_date is "2026-02-30"
    expect:
      format: csv
      rows: |
        feed,record_id,reason,is_counted,unreadable_values
        messages,m2,no_agent,false,
        roster,E2,unreadable,true,end_date is "TBD"
        roster,E3,bad_date,false,end_date is "2026-02-30"
