unit_tests:
  - name: closed_scorecard_keeps_its_verdicts_teams_and_lines_beside_todays
    description: After closing, a target was lowered, E1 changed teams, and Sales became Care. April is not closed.
    model: rpt_closed_scorecard
    given:
      - &march
        input: source('control', 'closes')
        rows: [{first_day: "2026-03-01", last_day: "2026-03-31", publication: 1}]
      - input: source('control', 'closed_figures')
        format: csv
        rows: |
          month_start_date,subject_kind,subject_id,team_lead,channel,line_of_business,metric,metric_value,meets_target
          2026-03-01,client,(All),,Phone,(All),service_level,0.6,false
          2026-03-01,client,(All),,Phone,Sales,contacts,4,
          2026-03-01,agent,E1,Lead A,(All),(All),contacts,3,
          2026-03-01,agent,E2,Lead A,(All),(All),contacts,1,
      - input: ref('rpt_month_scorecard')
        format: csv
        rows: |
          month_start_date,subject_kind,subject_id,team_lead,channel,line_of_business,metric,metric_value,meets_target
          2026-03-01,client,(All),,Phone,(All),service_level,0.6,true
          2026-03-01,client,(All),,Phone,Care,contacts,4,
          2026-03-01,agent,E1,Lead B,(All),(All),contacts,3,
          2026-03-01,agent,E2,Lead A,(All),(All),contacts,1,
          2026-04-01,agent,E2,Lead A,(All),(All),contacts,9,
    expect:
      format: csv
      rows: |
        subject_id,line_of_business,closed_team_lead,closed_value,current_value,closed_meets_target,has_changed
        (All),(All),,0.6,0.6,false,true
        (All),Sales,,4,,,true
        (All),Care,,,4,,true
        E1,(All),Lead A,3,3,,true
        E2,(All),Lead A,1,1,,false

  - name: closed_month_has_a_levels_last_day_and_a_ratios_sums_and_counts_contacts_as_it_did_when_closed
    description: The journal began to keep contacts by channel after the closing, so the client's are its agents'.
    model: rpt_closed_months
    given:
      - *march
      - {input: ref('dim_agent'), rows: []}
      - {input: ref('dim_topic'), rows: []}
      - {input: ref('dim_period'), rows: []}
      - input: ref('int_reported_figures')
        format: csv
        rows: |
          publication,next_publication,kept_since,kpi_date,subject_kind,subject_id,metric,record_count,total,divisor
          1,,0,2026-03-30,channel,Email,backlog,7,7,
          1,,0,2026-03-31,channel,Email,backlog,0,0,
          1,2,0,2026-03-02,agent,E1,contacts_per_hour,7,6,3600
          2,,0,2026-03-02,agent,E1,contacts_per_hour,7,6,7200
          1,,0,2026-03-02,agent,E1,contacts,6,6,
          2,,2,2026-03-02,channel,Phone,contacts,5,5,
    expect:
      format: csv
      rows: |
        subject_kind,metric,closed_value,current_value
        channel,backlog,0,0
        client,backlog,0,0
        agent,contacts_per_hour,6,3
        client,contacts_per_hour,6,3
        agent,contacts,6,6
        client,contacts,6,6

  - name: new_divisor_restates_a_ratio_and_a_metric_that_is_switched_on_restates_nothing
    model: int_reported_figures
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - input: source('control', 'publication')
        rows: [{publication: 2, previous_at: "2026-04-02", is_new_release: false}]
      - {input: "source('control', 'causes')", rows: [{cause: new settings}]}
      - {input: "source('control', 'reviews')", rows: []}
      - *march
      - {input: ref('int_change_causes'), rows: []}
      - input: ref('figures')
        format: csv
        rows: |
          publication,kpi_date,subject_kind,subject_id,metric,record_count,total,divisor,is_restatement
          1,2026-03-02,agent,E1,occupancy,2,9,10,false
      - input: ref('int_figures')
        format: csv
        rows: |
          kpi_date,subject_kind,subject_id,metric,record_count,total,divisor
          2026-03-02,agent,E1,occupancy,2,9,20
          2026-03-02,channel,Phone,service_level,5,3,
    expect:
      format: csv
      rows: |
        publication,metric,previous_divisor,is_restatement,cause
        1,occupancy,,false,
        2,occupancy,10,true,new settings
        2,service_level,,false,first kept
