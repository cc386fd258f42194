unit_tests:
  - name: internal_evaluation_keeps_its_links_ids_as_typed
    model: fct_qa_internal
    given:
      - &scores
        input: ref('int_linked_scores')
        format: csv
        rows: |
          feed,score,link_customer_id,link_conversation_id,link_item_id,customer_id,conversation_id
          qa,90,u0,c0,k1,u1,c1
          qa_partner,80,,,,,
          csat,5,,,,,
    expect:
      rows: [{qa_score: 90, qa_customer_id: u0, qa_conversation_id: c0, qa_item_id: k1, conversation_id: c1}]

  - name: partner_evaluation_counts_without_a_link
    model: fct_qa_partner
    given: [*scores]
    expect:
      rows: [{qa_score: 80, conversation_id: null}]

  - name: first_step_that_applies_matches_a_response
    description: Row 4 links to a conversation that is not ours. The weekly join pairs row 2 twice.
    model: fct_csat
    given:
      - input: ref('int_linked_scores')
        format: csv
        rows: |
          feed,source_file,source_row,kpi_date,eid,channel,customer_id,decided_by,conversation_id
          csat,f,2,2026-05-11,E1,Chat,u1,conversation,linked
          csat,f,3,2026-05-11,E1,Chat,u1,item,of_item
          csat,f,4,2026-05-11,E1,Chat,u1,conversation,
          csat,f,5,2026-05-11,E1,Chat,u1,,
          csat,f,6,2026-05-11,E1,Chat,u2,,
          csat,f,7,2026-05-11,E1,Chat,,,
          qa,f,8,2026-05-11,E1,Chat,u1,,
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          customer_id,kpi_date,eid,channel,conversation_id
          u1,2026-05-10,E1,Chat,worked
          ,2026-05-10,E1,Chat,no_customer
      - input: ref('fct_conversations')
        format: csv
        rows: |
          customer_id,last_closed_date,last_channel,conversation_id
          u1,2026-05-11,Chat,closed_for_u1
          u2,2026-05-11,Chat,closed_for_u2
          ,2026-05-11,Chat,no_customer
      - input: ref('int_weekly_join')
        rows: [{source_file: f, source_row: 2}, {source_file: f, source_row: 2}, {source_file: g, source_row: 3}]
    expect:
      format: csv
      rows: |
        source_row,gladly_customer_id,match_method,conversation_id,weekly_join_match_count
        2,u1,conversation,linked,2
        3,u1,item,of_item,0
        4,u1,none,,0
        5,u1,recent_contact,worked,0
        6,u2,recent_close,closed_for_u2,0
        7,,none,,0

  - name: recent_is_the_day_of_the_response_and_the_seven_before_it
    description: u1's contact and u2's close are both on 4 May.
    model: fct_csat
    given:
      - &no_weekly_join {input: ref('int_weekly_join'), rows: []}
      - input: ref('fct_work_sessions')
        rows: [{customer_id: u1, kpi_date: "2026-05-04", eid: E1, channel: Chat, conversation_id: c1}]
      - input: ref('fct_conversations')
        rows: [{customer_id: u2, last_closed_date: "2026-05-04", last_channel: Chat, conversation_id: c2}]
      - input: ref('int_linked_scores')
        format: csv
        rows: |
          feed,source_file,source_row,kpi_date,channel,customer_id
          csat,f,2,2026-05-03,Chat,u1
          csat,f,3,2026-05-04,Chat,u1
          csat,f,4,2026-05-11,Chat,u1
          csat,f,5,2026-05-12,Chat,u1
          csat,f,6,2026-05-03,Chat,u2
          csat,f,7,2026-05-04,Chat,u2
          csat,f,8,2026-05-11,Chat,u2
          csat,f,9,2026-05-12,Chat,u2
    expect:
      format: csv
      rows: |
        kpi_date,gladly_customer_id,conversation_id
        2026-05-03,u1,
        2026-05-04,u1,c1
        2026-05-11,u1,c1
        2026-05-12,u1,
        2026-05-03,u2,
        2026-05-04,u2,c2
        2026-05-11,u2,c2
        2026-05-12,u2,

  - name: recent_contact_prefers_the_agent_then_the_channel_then_the_latest_end_then_the_greatest_id
    model: fct_csat
    given:
      - *no_weekly_join
      - {input: ref('fct_conversations'), rows: []}
      - input: ref('int_linked_scores')
        format: csv
        rows: |
          feed,source_file,source_row,kpi_date,eid,channel,customer_id
          csat,f,2,2026-05-04,E1,Chat,agent
          csat,f,3,2026-05-04,E1,Chat,channel
          csat,f,4,2026-05-04,E1,Chat,latest
          csat,f,5,2026-05-04,E1,Chat,tied
          csat,f,6,2026-05-04,E1,Chat,neither
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          customer_id,kpi_date,eid,channel,ended_at,contact_id,conversation_id
          agent,2026-05-04,E1,Email,2026-05-04 12:00,k1,c1
          agent,2026-05-04,E2,Chat,2026-05-04 13:00,k2,c2
          channel,2026-05-04,E1,Chat,2026-05-04 12:00,k3,c3
          channel,2026-05-04,E1,Email,2026-05-04 13:00,k4,c4
          latest,2026-05-04,E2,Chat,2026-05-04 13:00,k5,c5
          latest,2026-05-04,E2,Chat,2026-05-04 12:00,k6,c6
          tied,2026-05-04,E1,Chat,2026-05-04 12:00,k7,c8
          tied,2026-05-04,E1,Chat,2026-05-04 12:00,k8,c7
          neither,2026-05-04,E2,Email,2026-05-04 12:00,k9,c9
    expect:
      format: csv
      rows: |
        gladly_customer_id,conversation_id
        agent,c1
        channel,c3
        latest,c5
        tied,c7
        neither,

  - name: recent_close_is_the_latest_on_the_channel_then_the_greatest_id
    model: fct_csat
    given:
      - *no_weekly_join
      - {input: ref('fct_work_sessions'), rows: []}
      - input: ref('int_linked_scores')
        rows: [{feed: csat, source_file: f, source_row: 2, kpi_date: "2026-05-04", channel: Chat, customer_id: u1}]
      - input: ref('fct_conversations')
        format: csv
        rows: |
          conversation_id,customer_id,last_channel,last_closed_date,last_closed_at
          c1,u1,Chat,2026-05-04,2026-05-04 13:00
          c2,u1,Chat,2026-05-04,2026-05-04 13:00
          c3,u1,Chat,2026-05-04,2026-05-04 12:00
          c4,u1,Email,2026-05-04,2026-05-04 14:00
    expect:
      rows: [{conversation_id: c2, match_method: recent_close}]
