# c1 has topics t1 and t2, c2 has t1, c3 has t3, and c4 has none.
unit_tests:
  - name: work_counts_in_full_under_each_topic_and_its_shares_add_up
    model: agg_handle_time_topic_daily
    given:
      - &topics
        input: ref('int_active_topics')
        format: csv
        rows: |
          conversation_id,topic_id,topic_count
          c1,t1,2
          c1,t2,2
          c2,t1,1
          c3,t3,1
      - &agents
        input: ref('int_agent_descriptions')
        rows:
          - {eid: E1, from_date: "2026-01-01", to_date: "2026-05-03"}
          - {eid: E1, from_date: "2026-05-04", to_date: "2026-05-04"}
          - {eid: E1, from_date: "2026-05-05", to_date: "2999-12-31"}
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,conversation_id,contacts,handle_time,after_contact_time,aht
          2026-05-04,E1,c1,1,300,20,320
          2026-05-04,E1,c2,1,100,0,100
          2026-05-04,E1,c2,1,,,
          2026-05-04,E1,c3,1,,,
          2026-05-04,E1,c4,1,900,0,900
          2026-05-04,E1,c1,,,,
    expect:
      format: csv
      rows: |
        topic_id,contact_count,timed_contact_count,total_handle_time,avg_aht,contact_share,handle_time_share
        t1,3,2,400,210,2.5,250
        t2,1,1,300,320,0.5,150
        t3,1,0,,,1,

  - name: internal_and_partner_evaluations_stay_apart_under_each_topic
    model: agg_qa_topic_daily
    given:
      - *topics
      - *agents
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,conversation_id,qa,qa_internal,qa_partner
          2026-05-04,E1,c1,90,90,
          2026-05-04,E1,c2,80,80,
          2026-05-04,E1,c4,10,10,
          2026-05-04,E1,,10,10,
          2026-05-04,E1,c2,60,,60
          2026-05-04,E1,c3,,,
    expect:
      format: csv
      rows: |
        topic_id,evaluation_type,qa_count,total_qa_score,avg_qa_score
        t1,internal,2,170,85
        t2,internal,1,90,90
        t1,external,1,60,60

  - name: topic_has_a_csat_row_when_either_our_match_or_the_weekly_join_finds_it
    description: The weekly join pairs the score of 5 with two conversations, and misses the score of 2.
    model: agg_csat_topic_daily
    given:
      - *topics
      - *agents
      - input: ref('int_metric_records')
        rows:
          - {kpi_date: "2026-05-04", eid: E1, conversation_id: c2, csat: 5, satisfied: 1}
          - {kpi_date: "2026-05-04", eid: E1, conversation_id: c3, csat: 2, satisfied: 0}
      - input: ref('int_weekly_join')
        rows:
          - {kpi_date: "2026-05-04", eid: E1, conversation_id: c1, csat_score: 5}
          - {kpi_date: "2026-05-04", eid: E1, conversation_id: c2, csat_score: 5}
    expect:
      format: csv
      rows: |
        topic_id,csat_count,avg_csat,satisfied_count,weekly_join_csat_count,weekly_join_total_csat,weekly_join_avg_csat
        t1,1,5,1,2,10,5
        t2,0,,0,1,5,5
        t3,1,2,0,0,,

  - name: topics_fcr_counts_the_last_closers_eligible_closes
    model: agg_fcr_topic_daily
    given:
      - *topics
      - *agents
      - input: ref('int_metric_records')
        format: csv
        rows: |
          conversation_id,eid,kpi_date,channel,fcr
          c1,E1,2026-05-04,Chat,1
          c2,E1,2026-05-04,Chat,0
          c3,E1,2026-05-04,Chat,
          c4,E1,2026-05-04,Chat,1
    expect:
      format: csv
      rows: |
        kpi_date,eid,channel,topic_id,fcr_eligible_count,fcr_count,fcr_rate
        2026-05-04,E1,Chat,t1,2,1,0.5
        2026-05-04,E1,Chat,t2,1,1,1
