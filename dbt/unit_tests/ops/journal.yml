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

  - name: figure_that_a_release_begins_to_keep_restates_nothing_unless_a_new_feed_brought_it
    description: >
      The journal had only agents' contacts. This release keeps first responses and topics' contacts too, and its run
      also lands the first survey, and a contact that came late.
    model: int_reported_figures
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - input: source('control', 'publication')
        rows: [{publication: 2, previous_at: "2026-03-11", is_new_release: true}]
      - {input: "source('control', 'causes')", rows: [{cause: calls batch 5}, {cause: csat batch 1}]}
      - {input: "source('control', 'reviews')", rows: []}
      - {input: "source('control', 'closes')", rows: []}
      - input: ref('int_change_causes')
        format: csv
        rows: |
          cause,metric,kpi_date,only_explains_a_loss,is_new_feed
          calls batch 5,contacts,2026-03-09,false,false
          calls batch 5,first_response,2026-03-09,false,false
          calls batch 4,contacts,,true,false
          csat batch 1,csat,2026-03-09,false,true
      - input: ref('figures')
        format: csv
        rows: |
          publication,kpi_date,subject_kind,subject_id,metric,record_count,total,is_restatement
          1,2026-03-08,agent,E1,contacts,3,3,false
          1,2026-03-09,agent,E1,contacts,1,1,false
      - input: ref('int_figures')
        format: csv
        rows: |
          kpi_date,subject_kind,subject_id,metric,record_count,total
          2026-03-08,agent,E1,contacts,2,2
          2026-03-09,agent,E1,contacts,2,2
          2026-03-09,agent,E1,first_response,2,40
          2026-03-09,topic,t1,contacts,2,2
          2026-03-09,agent,E1,csat,1,5
    expect:
      format: csv
      rows: |
        publication,kpi_date,subject_kind,metric,is_restatement,cause,kept_since
        1,2026-03-08,agent,contacts,false,,0
        1,2026-03-09,agent,contacts,false,,0
        2,2026-03-08,agent,contacts,true,calls batch 4,0
        2,2026-03-09,agent,contacts,true,calls batch 5,0
        2,2026-03-09,agent,first_response,false,first kept,2
        2,2026-03-09,topic,contacts,false,first kept,2
        2,2026-03-09,agent,csat,true,csat batch 1,0

  - name: batch_reaches_its_own_days_and_metrics_and_elsewhere_explains_only_a_loss
    description: >
      The calls bring topics too, which reach any day. Settings reach everything, and so does the roster, but its batch
      8 changed only other clients' rows. No cause names the QA sheet.
    model: int_change_causes
    overrides:
      macros: {journalled_measures: [contacts, qa, csat]}
    given:
      - {input: ref('int_adjustments'), rows: []}
      - {input: ref('int_daily_sums'), rows: []}
      - {input: ref('int_roster_changes'), rows: [{latest_batch_id: 7}]}
      - {input: ref('int_conversation_events'), rows: [{feed: calls}]}
      - input: source('control', 'causes')
        format: csv
        rows: |
          cause,feed,first_batch_id
          calls batch 5,calls,5
          csat batch 1,csat,1
          roster batch 7,roster,7
          roster batch 8,roster,8
          settings,,
      - input: ref('int_metric_records')
        format: csv
        rows: |
          feed,kpi_date,batch_id,contacts,qa,csat
          calls,2026-03-08,4,1,,
          calls,2026-03-09,4,1,,
          calls,2026-03-09,5,1,,
          csat,2026-03-07,1,,,5
          qa,2026-03-09,9,,90,
    expect:
      format: csv
      rows: |
        cause,subject_kind,metric,kpi_date,only_explains_a_loss,is_new_feed
        calls batch 5,,contacts,2026-03-09,false,false
        calls batch 5,,contacts,,true,false
        calls batch 5,topic,,,false,false
        csat batch 1,,csat,2026-03-07,false,true
        roster batch 7,,,,false,false
        settings,,,,false,false
