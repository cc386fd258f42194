unit_tests:
  - name: only_changes_are_journalled_and_only_those_to_ended_days_that_were_published_are_restatements
    description: The last publication was on the 10th, in New York.
    model: int_reported_figures
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: America/New_York}]}
      - input: source('control', 'publication')
        rows: [{publication: 3, previous_at: "2026-03-11 02:00:00"}]
      - {input: "source('control', 'causes')", rows: [{cause: qa batch 2}, {cause: csat batch 9}]}
      - {input: "source('control', 'reviews')", rows: [{first_day: "2026-03-02", last_day: "2026-03-08"}]}
      - {input: "source('control', 'closes')", rows: [{first_day: "2026-02-01", last_day: "2026-02-28"}]}
      - input: ref('int_change_causes')
        format: csv
        rows: |
          cause,subject_kind,metric,kpi_date,only_explains_a_loss
          qa batch 2,agent,qa,2026-03-09,false
          csat batch 9,,csat,,false
      - input: ref('figures')
        format: csv
        rows: |
          publication,kpi_date,subject_kind,subject_id,metric,record_count,total
          1,2026-03-09,agent,same,qa,1,70
          2,2026-03-09,agent,same,qa,1,80
          1,2026-03-09,agent,corrected,qa,1,80
          1,2026-03-09,agent,removed,qa,1,80
          2,2026-03-10,agent,running,qa,1,80
      - input: ref('int_figures')
        format: csv
        rows: |
          kpi_date,subject_kind,subject_id,metric,record_count,total
          2026-03-09,agent,same,qa,1,80
          2026-03-09,agent,corrected,qa,1,90
          2026-03-10,agent,running,qa,2,170
          2026-03-01,agent,backfilled,qa,1,80
          2026-03-02,agent,after_review,csat,1,4
          2026-02-28,agent,after_close,csat,1,4
    expect:
      format: csv
      rows: |
        publication,subject_id,record_count,previous_total,next_publication,is_restatement,cause
        1,same,1,,2,,
        2,same,1,70,,,
        1,corrected,1,,3,,
        3,corrected,1,80,,true,qa batch 2
        1,removed,1,,3,,
        3,removed,0,80,,true,qa batch 2
        2,running,1,,3,,
        3,running,2,80,,false,
        3,backfilled,1,,,false,
        3,after_review,1,,,true,csat batch 9
        3,after_close,1,,,true,csat batch 9
