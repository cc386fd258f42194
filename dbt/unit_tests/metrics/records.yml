unit_tests:
  - name: work_session_is_one_contact_and_its_aht_is_handle_plus_after_contact_time
    description: Hold is inside handle time already.
    model: metric_work
    given:
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          contact_id,inbox_id,handle_time,after_contact_time,hold_time,first_response_time
          k1,i1,70,20,30,
          k2,,0,0,,4.5
          k3,,,,,8
    expect:
      format: csv
      rows: |
        item_id,inbox_id,contacts,aht,handle_time,after_contact_time,hold_time,first_response
        k1,i1,1,90,70,20,30,
        k2,(None),1,0,0,0,,4.5
        k3,(None),1,,,,,8

  - name: close_is_its_last_closers_and_a_success_that_is_not_eligible_is_no_fcr
    description: Sprout does not say who closed a case.
    model: metric_closes
    given:
      - input: ref('int_capabilities')
        rows: [{feed: conversations, capability: closes}, {feed: cases, capability: links}]
      - input: ref('int_conversations')
        rows:
          - <<: &close {feed: conversations, last_closer_eid: E5, last_closed_date: "2026-05-05", last_channel: Email}
            is_fcr_eligible: true
            is_fcr_success: true
            payment_count: 3
            payment_amount: 100
          - {<<: *close, is_fcr_eligible: true, is_fcr_success: false, payment_count: 1, payment_amount: 0}
          - {<<: *close, is_fcr_eligible: false, is_fcr_success: true, payment_count: 0, payment_amount: 0}
          - {<<: *close, last_closer_eid: null, exclusion_reason: not_on_roster}
          - {<<: *close, feed: cases}
    expect:
      format: csv
      rows: |
        kpi_date,eid,channel,fcr,payments,payment_amount,exclusion_reason
        2026-05-05,E5,Email,1,3,100,
        2026-05-05,E5,Email,0,1,0,
        2026-05-05,E5,Email,,,,
        2026-05-05,,Email,,,,not_on_roster

  - name: evaluation_counts_in_qa_and_in_its_own_sheets_metric_linked_or_not
    model: metric_evaluations
    given:
      - &scores
        input: ref('int_scored_rows')
        format: csv
        rows: |
          feed,source_file,source_row,kpi_date,eid,score,is_satisfied
          qa,f,2,2026-05-04,E2,90,
          qa_partner,f,2,2026-05-04,E3,80,
          csat,f,2,2026-05-04,E4,4,true
          csat,f,3,2026-05-04,E4,3,false
      - input: ref('int_linked_scores')
        rows: [{feed: qa, source_file: f, source_row: 2, kpi_date: "2026-05-04", conversation_id: c1}]
    expect:
      format: csv
      rows: |
        eid,conversation_id,qa,qa_internal,qa_partner
        E2,c1,90,90,
        E3,,80,,80

  - name: response_counts_in_csat_and_satisfied_matched_or_not
    model: metric_responses
    given:
      - *scores
      - {input: ref('fct_csat'), rows: [{source_file: f, source_row: 2, kpi_date: "2026-05-04", conversation_id: c2}]}
    expect:
      rows:
        - {eid: E4, conversation_id: c2, csat: 4, satisfied: 1}
        - {eid: E4, conversation_id: null, csat: 3, satisfied: 0}

  - name: work_evaluations_responses_and_closes_are_all_records_unless_left_out
    description: The override keeps a new metric's model out of this test.
    model: int_metric_records
    overrides:
      macros:
        metrics:
          contacts: {model: metric_work}
          qa: {model: metric_evaluations}
          csat: {model: metric_responses}
          fcr: {model: metric_closes}
    given:
      - {input: ref('metric_work'), rows: [{eid: E1, contacts: 1, handle_time: 60}]}
      - {input: ref('metric_evaluations'), rows: [{eid: E2, qa: 90}, {eid: E3, qa: 80, exclusion_reason: duplicate}]}
      - {input: ref('metric_responses'), rows: [{eid: E4, csat: 5}]}
      - {input: ref('metric_closes'), rows: [{eid: E5, fcr: 0}, {fcr: 1, exclusion_reason: not_on_roster}]}
    expect:
      format: csv
      rows: |
        eid,contacts,handle_time,qa,csat,fcr
        E1,1,60,,,
        E2,,,90,,
        E4,,,,5,
        E5,,,,,0
