unit_tests:
  - name: scorecard_gives_wilson_for_a_rate_and_a_wide_interval_for_three_equal_surveys
    description: >
      Wilson's for 8 of 10 is 0.490157 to 0.943319. Three 1s pool two imagined records of variance 1, so the variance
      is 2/4 and the radius 2.785 * sqrt(0.5 / 3), which the scale cuts off below.
    model: rpt_scorecard
    given:
      - &week
        input: ref('dim_period')
        rows:
          - period: week
            period_start_date: "2026-05-04"
            period_end_date: "2026-05-10"
            previous_start_date: "2026-04-27"
      - input: ref('dim_metric')
        rows:
          - {metric: fcr, metric_kind: rate, lowest_value: 0, highest_value: 1, is_lower_better: false}
          - &csat
            metric: csat
            metric_kind: score
            lowest_value: 1
            highest_value: 5
            is_lower_better: false
            is_agents_doing: true
      - &no_targets {input: ref('dim_target'), rows: []}
      - input: ref('int_daily_scores')
        format: csv
        rows: |
          kpi_date,metric,record_count,total,total_squared
          2026-04-27,fcr,10,7,7
          2026-04-27,csat,100,500,2500
          2026-05-10,fcr,10,8,8
          2026-05-10,csat,3,3,3
          2026-05-11,fcr,50,0,0
    expect:
      rows:
        - metric: fcr
          metric_value: 0.8
          low_value: 0.490157
          high_value: 0.943319
          value_change: 0.1
          is_clear_change: false
        - metric: csat
          metric_value: 1
          low_value: 1
          high_value: 2.136971
          value_change: -4
          is_clear_change: true

  - name: surveys_on_two_scales_give_percent_satisfied_and_no_mean_or_change
    description: The scale changed during the first week.
    model: rpt_scorecard
    given:
      - input: ref('dim_period')
        format: csv
        rows: |
          period,period_start_date,period_end_date,previous_start_date,has_two_csat_scales,has_new_csat_scale
          week,2026-05-04,2026-05-10,2026-04-27,true,true
          week,2026-05-11,2026-05-17,2026-05-04,false,true
      - {input: ref('dim_metric'), rows: [*csat, {metric: satisfied, metric_kind: rate}]}
      - *no_targets
      - input: ref('int_daily_scores')
        format: csv
        rows: |
          kpi_date,metric,record_count,total
          2026-05-04,csat,1,5
          2026-05-04,satisfied,1,1
          2026-05-08,csat,1,10
          2026-05-08,satisfied,1,1
          2026-05-11,csat,1,6
          2026-05-11,satisfied,1,0
    expect:
      rows:
        - {period_start_date: "2026-05-04", metric: satisfied, metric_value: 1, previous_value: null}
        - {period_start_date: "2026-05-11", metric: satisfied, metric_value: 0, previous_value: 1}
        - {period_start_date: "2026-05-11", metric: csat, metric_value: 6, previous_value: null}

  - name: period_is_judged_by_its_days_targets_weighted_by_their_records
    description: Three contacts are under 500 and one under 400. The day before any target counts in the figure alone.
    model: rpt_scorecard
    given:
      - *week
      - input: ref('dim_metric')
        rows: [&aht {metric: aht, metric_kind: time, lowest_value: 0, is_lower_better: true, is_agents_doing: true}]
      - *no_targets
      - input: ref('int_daily_scores')
        format: csv
        rows: |
          metric,kpi_date,channel,record_count,total,target
          aht,2026-05-04,Chat,4,1800,
          aht,2026-05-05,Chat,3,1350,500
          aht,2026-05-10,Chat,1,450,400
    expect:
      rows: [{metric_value: 450, denominator: 8, target: 475, meets_target: true}]

  - name: most_specific_target_in_force_on_a_day_wins
    model: int_daily_scores
    given:
      - input: ref('dim_inbox')
        rows: [{inbox_id: s, line_of_business: Sales}, {inbox_id: c, line_of_business: Care}]
      - input: ref('int_target_rows')
        format: csv
        rows: |
          metric,channel,line_of_business,from_date,target,exclusion_reason
          aht,,,2026-01-01,500,
          aht,,,2026-05-04,400,
          aht,,,2026-05-05,1,
          aht,Chat,,2026-01-01,300,
          aht,,SALES,2026-02-01,200,
          aht,Chat,CARE,2025-01-01,100,
          aht,Phone,,2026-01-01,2,superseded
      - input: ref('int_daily_sums')
        format: csv
        rows: |
          metric,kpi_date,channel,inbox_id
          aht,2026-05-04,Chat,s
          aht,2026-05-04,Chat,c
          aht,2026-05-04,Phone,s
    expect:
      format: csv
      rows: |
        channel,line_of_business,target
        (All),(All),400
        (All),Care,400
        (All),Sales,200
        Phone,(All),400
        Phone,Sales,200
        Chat,(All),300
        Chat,Sales,300
        Chat,Care,100

  - name: change_splits_into_mix_and_within_and_a_new_topic_is_all_mix
    description: >
      The mean goes from 200 to 330, so the midpoint is 265. For b, mix is -0.25 * (310 - 265) and within is
      0.375 * 20.
    model: rpt_change_by_topic
    given:
      - *week
      - {input: ref('dim_metric'), rows: [*aht]}
      - {input: ref('dim_topic_tree'), rows: [{topic_id: a}, {topic_id: b}, {topic_id: c}]}
      - input: ref('int_topic_sums')
        format: csv
        rows: |
          counting,kpi_date,topic_id,aht__count,aht__total
          shared,2026-05-03,a,2,200
          shared,2026-05-03,b,2,600
          shared,2026-05-04,a,2,200
          shared,2026-05-04,b,1,320
          shared,2026-05-04,c,1,800
    expect:
      format: csv
      rows: |
        topic_id,mix_effect,within_effect,total_effect
        a,0,0,0
        b,-11.25,7.5,-3.75
        c,133.75,0,133.75

  - name: agent_is_judged_on_their_own_mix_and_only_with_enough_records
    description: >
      Everyone takes 100 s over easy and 600 s over hard, but for slow, who takes 200 s over easy, and few, who takes
      900 s three times. So hard_work has a long time, and is not marked; nor is specialist, whose topic nobody else has.
    model: rpt_fair_comparison
    given:
      - *week
      - {input: ref('int_capabilities'), rows: [{capability: topics}]}
      - {input: ref('dim_metric'), rows: [*aht]}
      - input: ref('int_agent_descriptions')
        format: csv
        rows: |
          eid,from_date,to_date
          both,2026-01-01,2999-12-31
          also_both,2026-01-01,2999-12-31
          hard_work,2026-01-01,2999-12-31
          slow,2026-01-01,2999-12-31
          few,2026-01-01,2999-12-31
          specialist,2026-01-01,2999-12-31
      - input: ref('int_topic_shares')
        format: csv
        rows: |
          kpi_date,eid,channel,topic_id,aht__count,aht__total,aht__squared
          2026-05-04,both,Chat,easy,1000,100000,12500000
          2026-05-04,both,Chat,hard,1000,600000,450000000
          2026-05-04,also_both,Chat,easy,1000,100000,12500000
          2026-05-04,also_both,Chat,hard,1000,600000,450000000
          2026-05-04,hard_work,Chat,hard,100,60000,45000000
          2026-05-04,slow,Chat,easy,50,10000,2500000
          2026-05-04,few,Chat,easy,3,2700,2430000
          2026-05-04,specialist,Chat,rare,50,100000,250000000
    expect:
      format: csv
      rows: |
        subject_kind,subject_id,metric_value,verdict
        agent,both,350,as_expected
        agent,also_both,350,as_expected
        agent,hard_work,600,as_expected
        agent,slow,200,worse
        agent,few,900,too_few
        agent,specialist,2000,too_few
        team,(None),374.185106,too_few

  - name: thin_cell_borrows_from_the_channel
    description: >
      For a, the others have one survey of 1 under rare and a mean of 4 in all, so (1 + 3 * 4) / (1 + 3) is expected.
      For b, a's one 5 is all there is.
    model: rpt_fair_comparison
    given:
      - *week
      - {input: ref('int_capabilities'), rows: [{capability: topics}]}
      - {input: ref('dim_metric'), rows: [*csat]}
      - input: ref('int_agent_descriptions')
        rows:
          - {eid: a, from_date: "2026-01-01", to_date: "2999-12-31"}
          - {eid: b, from_date: "2026-01-01", to_date: "2999-12-31"}
      - input: ref('int_topic_shares')
        format: csv
        rows: |
          kpi_date,eid,channel,topic_id,csat__count,csat__total,csat__squared
          2026-05-04,a,Chat,rare,1,5,25
          2026-05-04,b,Chat,rare,1,1,1
          2026-05-04,b,Chat,usual,3,15,75
    expect:
      format: csv
      rows: |
        subject_id,expected_value,gap
        a,3.25,1.75
        b,5,-1
        (None),,

  - name: work_with_no_topics_is_compared_within_its_queue
    description: The same surveys, from a source that has queues and no topics.
    model: rpt_fair_comparison
    given:
      - *week
      - {input: ref('int_capabilities'), rows: []}
      - {input: ref('dim_metric'), rows: [*csat]}
      - input: ref('int_agent_descriptions')
        rows:
          - {eid: a, from_date: "2026-01-01", to_date: "2999-12-31"}
          - {eid: b, from_date: "2026-01-01", to_date: "2999-12-31"}
      - input: ref('int_topic_shares')
        format: csv
        rows: |
          kpi_date,eid,channel,topic_id,inbox_id,csat__count,csat__total,csat__squared
          2026-05-04,a,Chat,(Untagged),rare,1,5,25
          2026-05-04,b,Chat,(Untagged),rare,1,1,1
          2026-05-04,b,Chat,(Untagged),usual,3,15,75
    expect:
      format: csv
      rows: |
        subject_id,expected_value
        a,3.25
        b,5
        (None),
