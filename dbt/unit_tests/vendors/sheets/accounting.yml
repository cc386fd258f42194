# Overriding declared_feeds leaves out the other sheets, so that a new one changes no test here.
unit_tests:
  - name: sheet_row_is_brought_by_its_first_snapshot_and_counted_only_while_it_is_there
    model: stg_sheets__silver_counts
    overrides:
      macros:
        declared_feeds: {qa: &sheet {folder: sheets, is_snapshot: true}, qa_partner: *sheet, csat: *sheet}
    given:
      - input: ref('qa')
        format: csv
        rows: |
          date,valid_from_batch_id,batch_id,valid_to_batch_id
          2026-05-04,1,3,
          2026-05-05,1,2,3
      - {input: ref('qa_partner'), rows: [{date: "2026-05-06", valid_from_batch_id: 6}]}
      - {input: ref('csat'), rows: [{date: "2026-05-07", valid_from_batch_id: 7}]}
    expect:
      format: csv
      rows: |
        feed,kpi_date,row_count,latest_batch_id
        qa,2026-05-04,1,1
        qa_partner,2026-05-06,1,6
        csat,2026-05-07,1,7

  - name: reference_sheets_rows_are_passed_on_with_their_faults_but_not_a_kept_roster_row
    description: A filtered row warns of nothing.
    model: stg_sheets__listed_rows
    overrides:
      macros: {declared_feeds: {qa: *sheet}}
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          source_row,eid,is_kept,exclusion_reason,unreadable_values
          2,E1,false,,
          3,E2,false,,end_date is "TBD"
          4,E3,false,bad_date,end_date is "2026-02-30"
          5,E4,false,filtered,end_date is "2026-02-30"
          8,E5,false,cancelled,
          9,E6,true,cancelled,
      - {input: ref('int_target_rows'), rows: [{source_row: 10, metric: qa, exclusion_reason: no_target}]}
      - {input: ref('int_inbox_rows'), rows: [{source_row: 12, inbox_id: i1, exclusion_reason: superseded}]}
    expect:
      format: csv
      rows: |
        feed,source_row,record_id,exclusion_reason,unreadable_values
        roster,2,E1,,
        roster,3,E2,,end_date is "TBD"
        roster,4,E3,bad_date,end_date is "2026-02-30"
        roster,5,E4,filtered,
        roster,8,E5,cancelled,
        targets,10,qa,no_target,
        inbox_glossary,12,i1,superseded,

  - name: target_for_a_channel_or_line_and_an_inbox_outside_the_glossary_are_steps
    model: stg_sheets__feed_steps
    given:
      - {input: ref('int_target_rows'), rows: [{channel: Chat}, {line_of_business: Retail}, {metric: qa}]}
      - {input: ref('dim_target'), rows: [{metric: qa}]}
      - {input: ref('int_inbox_rows'), rows: [{inbox_id: i1}]}
      - {input: ref('int_work_sessions'), rows: [{inbox_id: i1}, {inbox_id: i2}, {inbox_id: i2}]}
      - {input: ref('dim_inbox'), rows: [{inbox_id: i1}, {inbox_id: i2}]}
      - {input: ref('fct_csat'), rows: [{source_row: 4}, {source_row: 9}]}
      - {input: ref('fct_qa_internal'), rows: []}
      - {input: ref('fct_qa_partner'), rows: []}
      - {input: ref('rpt_adjustments'), rows: [{state: applied}]}
    expect:
      format: csv
      rows: |
        feed,step,row_count
        targets,scoped,2
        targets,in_gold,1
        inbox_glossary,named_elsewhere,1
        inbox_glossary,in_gold,2
        csat,in_gold,2
        qa,in_gold,0
        qa_partner,in_gold,0
        adjustments,in_gold,1
