unit_tests:
  - name: topic_report_has_every_key_and_combines_qa_from_its_totals
    description: QA is (270 + 50) / 4, not the mean of 90 and 50. Each later key differs from the first in one part.
    model: rpt_metrics_topic_daily
    given:
      - &dates
        input: ref('dim_date')
        rows: [{kpi_date: "2026-05-04", is_complete: true}, {kpi_date: "2026-05-05", is_complete: false}]
      - input: ref('agg_handle_time_topic_daily')
        format: csv
        rows: |
          kpi_date,eid,channel,topic_id,contact_count
          2026-05-04,E1,Chat,t1,7
          2026-05-05,E1,Chat,t1,8
      - input: ref('agg_qa_topic_daily')
        format: csv
        rows: |
          kpi_date,eid,channel,topic_id,evaluation_type,qa_count,total_qa_score,avg_qa_score
          2026-05-04,E1,Chat,t1,internal,3,270,90
          2026-05-04,E1,Chat,t1,external,1,50,50
          2026-05-04,E2,Chat,t1,external,1,60,60
      - input: ref('agg_csat_topic_daily')
        rows: [{kpi_date: "2026-05-04", eid: E1, channel: Email, topic_id: t1, csat_count: 2}]
      - input: ref('agg_fcr_topic_daily')
        rows: [{kpi_date: "2026-05-04", eid: E1, channel: Chat, topic_id: t2, fcr_eligible_count: 3}]
    expect:
      format: csv
      rows: |
        kpi_date,eid,channel,topic_id,contact_count,qa_count,avg_qa_score,csat_count,fcr_eligible_count
        2026-05-04,E1,Chat,t1,7,4,80,,
        2026-05-05,E1,Chat,t1,8,,,,
        2026-05-04,E2,Chat,t1,,1,60,,
        2026-05-04,E1,Email,t1,,,,2,
        2026-05-04,E1,Chat,t2,,,,,3

  - name: target_is_met_at_or_below_it_for_aht_and_at_or_above_for_the_rest
    model: rpt_agent_dashboard
    given:
      - *dates
      - input: ref('dim_target')
        format: csv
        rows: |
          metric,from_date,to_date,target
          aht,2026-05-04,2026-05-04,300
          qa,2026-05-04,2026-05-04,90
          csat,2026-05-04,2026-05-04,4.5
          fcr,2026-05-04,2026-05-04,0.8
      - input: ref('agg_agent_daily')
        format: csv
        rows: |
          eid,kpi_date,avg_aht,avg_qa_score,avg_csat,fcr_rate
          below,2026-05-04,299,89,4.25,0.799999
          at,2026-05-04,300,90,4.5,0.8
          above,2026-05-04,300.000001,92,5,0.9
    expect:
      format: csv
      rows: |
        eid,meets_aht_target,meets_qa_target,meets_csat_target,meets_fcr_target,qa_variance,csat_variance,fcr_variance
        below,true,false,false,false,-1,-0.25,-0.000001
        at,true,true,true,true,0,0,0
        above,false,true,true,true,2,0.5,0.1

  - name: day_is_judged_by_its_own_target_and_not_at_all_when_either_side_is_missing
    model: rpt_agent_dashboard
    given:
      - *dates
      - input: ref('dim_target')
        rows:
          - {metric: aht, from_date: "2026-05-04", to_date: "2026-05-04", target: 300}
          - {metric: aht, from_date: "2026-05-05", to_date: "2999-12-31", target: 280}
      - input: ref('agg_agent_daily')
        format: csv
        rows: |
          kpi_date,avg_aht
          2026-05-03,290
          2026-05-04,290
          2026-05-05,290
          2026-05-06,
    expect:
      format: csv
      rows: |
        kpi_date,aht_target,aht_variance,meets_aht_target
        2026-05-03,,,
        2026-05-04,300,-10,true
        2026-05-05,280,10,false
        2026-05-06,280,,

  - name: match_report_counts_what_the_weekly_join_repeats_and_misses
    model: rpt_csat_match_daily
    given:
      - *dates
      - input: ref('fct_csat')
        format: csv
        rows: |
          kpi_date,conversation_id,weekly_join_match_count
          2026-05-04,c1,3
          2026-05-04,c2,0
          2026-05-04,,1
          2026-05-04,,0
          2026-05-05,c3,1
    expect:
      format: csv
      rows: |
        kpi_date,response_count,matched_count,weekly_join_row_count,weekly_join_extra_count,weekly_join_missed_count
        2026-05-04,4,2,4,2,1
        2026-05-05,1,1,1,0,0

  - name: topic_report_says_whether_each_day_is_complete
    model: rpt_metrics_topic_daily
    given:
      - *dates
      - {input: ref('agg_handle_time_topic_daily'), rows: [{kpi_date: "2026-05-04"}]}
      - {input: ref('agg_qa_topic_daily'), rows: []}
      - {input: ref('agg_csat_topic_daily'), rows: []}
      - {input: ref('agg_fcr_topic_daily'), rows: [{kpi_date: "2026-05-05"}]}
    expect: &complete_then_not
      rows: [{kpi_date: "2026-05-04", is_complete: true}, {kpi_date: "2026-05-05", is_complete: false}]

  - name: dashboard_says_whether_each_day_is_complete
    model: rpt_agent_dashboard
    given:
      - *dates
      - {input: ref('dim_target'), rows: []}
      - {input: ref('agg_agent_daily'), rows: [{kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}]}
    expect: *complete_then_not

  - name: match_report_says_whether_each_day_is_complete
    model: rpt_csat_match_daily
    given:
      - *dates
      - {input: ref('fct_csat'), rows: [{kpi_date: "2026-05-04"}, {kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}]}
    expect: *complete_then_not

  - name: first_response_target_is_met_at_or_below_it
    model: rpt_agent_dashboard
    given:
      - *dates
      - input: ref('dim_target')
        rows: [{metric: first_response, from_date: "2026-05-04", to_date: "2026-05-04", target: 20}]
      - input: ref('agg_agent_daily')
        format: csv
        rows: |
          eid,kpi_date,avg_first_response_time
          below,2026-05-04,19
          at,2026-05-04,20
          above,2026-05-04,20.5
          none,2026-05-04,
    expect:
      format: csv
      rows: |
        eid,first_response_target,first_response_variance,meets_first_response_target
        below,20,-1,true
        at,20,0,true
        above,20,0.5,false
        none,20,,
