unit_tests:
  - name: row_that_a_setting_or_a_merge_has_moved_has_not_departed
    description: >
      Rows 2 and 3 are each a day later. Row 4 has another conversation and EID. Row 5 is gone. Row 6 is excluded, and
      is now row 9. Row 8 was excluded long ago.
    model: int_departed_records
    given:
      - {input: "source('control', 'run')", rows: [{today: "2026-03-09"}]}
      - {input: "source('control', 'published_losses')", rows: []}
      - input: source('control', 'published_records')
        format: sql
        rows: |
          select 'csat' as feed, 'f' as source_file, 'f ' || source_row as row_key, 5 as csat, *
          from (values
              (2, 1, '2026-03-02', 'E1', null), (3, 2, '2026-03-03', 'E1', null), (4, 1, '2026-03-05', 'E2', 'a'),
              (5, 1, '2026-02-05', 'E1', null), (6, 1, '2026-02-06', 'E1', null)
          ) as published (source_row, batch_id, kpi_date, eid, conversation_id)
      - {input: ref('int_set_aside_rows'), rows: [{feed: csat, row_key: f 9}]}
      - {input: ref('metric_evaluations'), rows: []}
      - input: ref('metric_responses')
        rows:
          - {feed: csat, row_key: f 9, kpi_date: "2026-02-06", eid: E1}
          - {feed: csat, row_key: f 8, kpi_date: "2026-02-05", eid: E1}
      - input: ref('int_metric_records')
        format: csv
        rows: |
          feed,source_file,source_row,row_key,batch_id,kpi_date,eid,conversation_id,csat
          csat,f,3,f 3,2,2026-03-04,E1,,5
          csat,f,2,f 2,1,2026-03-03,E1,,5
          csat,f,4,f 4,1,2026-03-05,E3,b,5
    expect:
      rows: [{metric: csat, source_row: 5}]
