unit_tests:
  - name: last_glossary_row_for_an_inbox_wins
    model: int_inbox_rows
    given:
      - input: ref('inbox_glossary')
        format: csv
        rows: |
          source_file_number,source_row,inbox_id,valid_to_batch_id
          1,9,i1,
          2,2,i1,
          2,3,i1,
          2,4,,
          2,5,i1,2
    expect:
      format: csv
      rows: |
        source_row,exclusion_reason
        9,superseded
        2,superseded
        3,
        4,unreadable

  - name: last_target_for_a_start_wins_and_a_row_with_no_target_is_ignored
    description: A blank start is the earliest, and a share is put on its metric's scale. Row 10 has left the sheet.
    model: int_target_rows
    given:
      - {input: "source('control', 'score_scales')", rows: [{feed: csat, max_score: 5}, {feed: qa, max_score: 100}]}
      - {input: ref('int_channels'), rows: []}
      - {input: ref('int_inbox_rows'), rows: []}
      - input: ref('targets')
        format: csv
        rows: |
          source_row,metric,target,target_out_of,start_date,start_date_text,valid_to_batch_id
          2,AHT,300,,,,
          3,AHT,280,,2026-05-04,,
          4,AHT,290,,2026-05-04,,
          5,AHT,,,2026-05-04,,
          6,FCR,80,100,,,
          7,FCR,80,,,,
          8,QA,18,20,,,
          9,NPS,50,,,,
          10,AHT,100,,,,2
          11,CSAT,4.5,,,soon,
    expect:
      format: csv
      rows: |
        source_row,metric,from_date,target,exclusion_reason
        2,aht,1900-01-01,300,
        3,aht,2026-05-04,280,superseded
        4,aht,2026-05-04,290,
        5,aht,2026-05-04,,no_target
        6,fcr,1900-01-01,0.8,
        7,fcr,1900-01-01,80,unreadable
        8,qa,1900-01-01,90,
        9,nps,1900-01-01,50,unreadable
        11,csat,1900-01-01,4.5,bad_date
