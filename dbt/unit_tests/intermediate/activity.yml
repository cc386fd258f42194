unit_tests:
  - name: work_evaluations_responses_and_last_closes_are_all_activity
    description: A close is its last closer's, never the first's.
    model: int_agent_activity
    given:
      - input: source('control', 'batches')
        rows: [{feed: contact_timestamps, column_names: "timestamp,final_ivr_selection"}]
      - {input: ref('fct_work_sessions'), rows: [{kpi_date: "2026-05-01", eid: E1, channel: Phone, handle_time: 60}]}
      - {input: ref('fct_qa_internal'), rows: [{kpi_date: "2026-05-02", eid: E2, channel: Chat, qa_score: 90}]}
      - {input: ref('fct_qa_partner'), rows: [{kpi_date: "2026-05-03", eid: E3, channel: Chat, qa_score: 80}]}
      - {input: ref('fct_csat'), rows: [{kpi_date: "2026-05-04", eid: E4, channel: SMS, csat_score: 5}]}
      - input: ref('fct_conversations')
        format: csv
        rows: |
          eid,last_closer_eid,last_closed_date,last_channel,is_fcr_eligible
          E1,E5,2026-05-05,Email,true
          E1,,2026-05-05,Email,true
      - {input: ref('int_active_topics'), rows: []}
    expect:
      format: csv
      rows: |
        kpi_date,eid,channel,handle_time,qa_score,csat_score,is_fcr_eligible,is_ivr_reported
        2026-05-01,E1,Phone,60,,,,true
        2026-05-02,E2,Chat,,90,,,true
        2026-05-03,E3,Chat,,80,,,true
        2026-05-04,E4,SMS,,,5,,true
        2026-05-05,E5,Email,,,,true,true

  - name: only_work_sessions_count_as_conversations_customers_or_untagged
    model: int_agent_activity
    given:
      - {input: "source('control', 'batches')", rows: [{feed: contact_timestamps, column_names: timestamp}]}
      - input: ref('int_active_topics')
        rows: [{conversation_id: c1, topic_id: t1}, {conversation_id: c1, topic_id: t2}]
      - input: ref('fct_work_sessions')
        rows:
          - {contact_id: k1, conversation_id: c1, customer_id: u1}
          - {contact_id: k2, conversation_id: c2}
          - {contact_id: k3}
      - {input: ref('fct_qa_internal'), rows: [{conversation_id: c3}]}
      - {input: ref('fct_qa_partner'), rows: []}
      - {input: ref('fct_csat'), rows: []}
      - {input: ref('fct_conversations'), rows: [{conversation_id: c4, customer_id: u4, last_closer_eid: E1}]}
    expect:
      format: csv
      rows: |
        activity_kind,contact_id,conversation_id,customer_id,is_untagged,is_ivr_reported
        work_sessions,k1,c1,u1,false,false
        work_sessions,k2,c2,,true,false
        work_sessions,k3,,,true,false
        internal_evaluations,,,,,false
        closes,,,,,false

  - name: only_active_topics_share_a_conversation
    model: int_active_topics
    given:
      - input: ref('fct_conversation_topics')
        format: csv
        rows: |
          conversation_id,topic_id,is_active
          c1,t1,true
          c1,t2,true
          c1,t3,false
          c2,t1,true
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,topic_count
        c1,t1,2
        c1,t2,2
        c2,t1,1
