unit_tests:
  - name: bad_date_comes_before_bad_score
    description: Rows 2 to 7 are equal pairs. Row 11 has left the sheet.
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - &none_redated {input: ref('int_redated_rows'), rows: []}
      - &scales
        input: source('control', 'dated_scales')
        format: csv
        rows: |
          feed,from_date,before_date,min_score,max_score,satisfied_score
          qa,1900-01-01,2100-01-01,0,100,
          qa_partner,1900-01-01,2100-01-01,0,20,
          csat,1900-01-01,2100-01-01,1,5,4
      - &no_partner {input: ref('qa_partner'), rows: []}
      - &no_csat {input: ref('csat'), rows: []}
      - input: ref('qa')
        format: csv
        rows: |
          source_row,date,link,score,valid_to_batch_id
          2,,/item/k1,,
          3,,/item/k1,,
          4,2026-05-04,/item/k1,,
          5,2026-05-04,/item/k1,,
          6,2026-05-04,/item/k1,90,
          7,2026-05-04,/item/k1,90,
          11,2026-05-04,,90,2
    expect:
      format: csv
      rows: |
        source_row,exclusion_reason,is_repeat
        2,bad_date,false
        3,bad_date,true
        4,bad_score,false
        5,bad_score,true
        6,,false
        7,,true

  - name: rows_that_differ_only_in_their_time_of_day_both_count
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - *no_partner
      - *no_csat
      - input: ref('qa')
        format: csv
        rows: |
          source_row,date,date_seconds,agent_email,link,score
          2,2026-05-04,32400,a@xo.example,/item/k1,90
          3,2026-05-04,54000,a@xo.example,/item/k1,90
          4,2026-05-04,54000,a@xo.example,/item/k1,90
    expect:
      rows:
        - {source_row: 2, is_repeat: false}
        - {source_row: 3, is_repeat: false}
        - {source_row: 4, is_repeat: true}

  - name: repeat_has_every_cell_of_an_earlier_row_of_its_own_sheet
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - *no_partner
      - input: ref('qa')
        rows: [{source_row: 20, date: "2026-05-04", agent_email: a@xo.example, link: /customer/u1, score: 5}]
      - input: ref('csat')
        format: csv
        rows: |
          source_row,date,agent_email,interaction_id,score,channel,comment,other_cells
          2,2026-05-04,a@xo.example,/customer/u1,5,,,
          3,2026-05-04,a@xo.example,/customer/u1,5,,,
          4,2026-05-05,a@xo.example,/customer/u1,5,,,
          5,2026-05-04,b@xo.example,/customer/u1,5,,,
          6,2026-05-04,a@xo.example,/customer/U1,5,,,
          7,2026-05-04,a@xo.example,/customer/u1,4,,,
          8,2026-05-04,a@xo.example,/customer/u1,5,CHAT,,
          9,2026-05-04,a@xo.example,/customer/u1,5,,Quick,
          10,2026-05-04,a@xo.example,/customer/u1,5,,,second survey
          11,2026-05-04,a@xo.example,no link,5,,,
          12,2026-05-04,a@xo.example,no link,5,,,
    expect:
      format: csv
      rows: |
        source_row,is_repeat
        2,false
        3,true
        4,false
        5,false
        6,false
        7,false
        8,false
        9,false
        10,false
        11,false
        12,true
        20,false

  - name: repeat_across_files_is_the_row_in_the_later_file
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - *no_partner
      - *no_csat
      - input: ref('qa')
        format: csv
        rows: |
          source_file_number,source_row,date,agent_email,link,score
          1,9,2026-05-04,a@xo.example,/conversation/c1,90
          2,2,2026-05-04,a@xo.example,/conversation/c1,90
    expect:
      rows: [{source_row: 9, is_repeat: false}, {source_row: 2, is_repeat: true}]

  - name: score_must_be_on_its_scale_and_qa_is_put_on_0_to_100
    description: The partner marks out of 20. A survey is never rescaled, and is satisfied from 4.
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - input: ref('qa')
        rows:
          - {source_row: 2, score: 0}
          - {source_row: 3, score: 100}
          - {source_row: 4, score: 100.5}
          - {source_row: 5, score: 19, score_out_of: 20}
      - input: ref('qa_partner')
        rows:
          - {source_row: 6, score: 17}
          - {source_row: 7, score: 90, score_out_of: 100}
          - {source_row: 8, score: 21}
      - input: ref('csat')
        rows:
          - {source_row: 9, score: 3}
          - {source_row: 10, score: 4, score_out_of: 5}
          - {source_row: 11, score: 4, score_out_of: 10}
          - {source_row: 12, score: 0}
    expect:
      format: csv
      rows: |
        source_row,score,is_satisfied
        2,0,
        3,100,
        4,,
        5,95,
        6,85,
        7,90,
        8,,
        9,3,false
        10,4,true
        11,,
        12,,false

  - name: archived_days_have_their_snapshots_rows_once_on_that_snapshots_scale
    description: >
      May was archived at batch 2, out of 20. Since then row 3 was edited, row 4 moved to June, and row 5 deleted.
      Row 6 had left before the archive. Row 1 is a second audit of row 4's contact, on its new day.
    model: stg_sheets__scores
    given:
      - input: source('control', 'archives')
        rows: [{feed: qa, batch_id: 2, from_date: "1900-01-01", before_date: "2026-05-05"}]
      - input: ref('int_redated_rows')
        format: sql
        rows: |
          select 'qa' as feed, 'a@xo.example' as agent_email, '/item/moved' as link, date '2026-05-05' as kpi_date,
            1 as row_count, cast(cast(14 as decimal(18, 6)) as varchar) || '  ' as kept_cells
      - input: source('control', 'dated_scales')
        rows:
          - {feed: qa, from_date: "1900-01-01", before_date: "2026-05-05", min_score: 0, max_score: 20}
          - {feed: qa, from_date: "2026-05-05", before_date: "2100-01-01", min_score: 0, max_score: 100}
      - *no_partner
      - *no_csat
      - input: ref('qa')
        format: csv
        rows: |
          source_file,source_file_number,source_row,date,agent_email,link,score,valid_from_batch_id,batch_id,valid_to_batch_id
          qa,1,1,2026-05-05,a@xo.example,/item/moved,80,3,3,
          qa,1,2,2026-05-04,a@xo.example,/item/same,10,1,3,
          qa,1,3,2026-05-04,a@xo.example,/item/edited,12,1,2,3
          qa,1,3,2026-05-04,a@xo.example,/item/edited,19,3,3,
          qa,1,4,2026-05-04,a@xo.example,/item/moved,14,1,2,3
          qa,1,4,2026-05-05,a@xo.example,/item/moved,14,3,3,
          qa,1,5,2026-05-04,a@xo.example,/item/deleted,16,1,2,3
          qa,1,5,2026-05-05,a@xo.example,/item/new,16,3,3,
          qa,1,6,2026-05-04,a@xo.example,/item/early,18,1,1,2
    expect:
      format: csv
      rows: |
        source_file,source_row,score,exclusion_reason
        qa,1,80,
        qa,2,50,
        qa (batch 2),3,60,
        qa,3,95,archived
        qa (batch 2),4,70,
        qa,4,14,archived
        qa (batch 2),5,80,
        qa,5,16,

  - name: filtered_score_warns_of_nothing_and_makes_no_other_row_a_repeat
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - input: ref('qa')
        format: csv
        rows: |
          source_row,date,link,score,is_filtered
          2,2026-05-04,/item/k1,90,true
          3,2026-05-04,/item/k1,90,false
      - {input: ref('qa_partner'), rows: [{source_row: 4, date: "2026-05-04", score: 21, is_filtered: true}]}
      - {input: ref('csat'), rows: [{source_row: 5, unreadable_values: date is "soon", is_filtered: true}]}
    expect:
      format: csv
      rows: |
        source_row,exclusion_reason,is_repeat,unreadable_values
        2,filtered,false,
        3,,false,
        4,filtered,false,
        5,filtered,false,

  - name: repeat_is_known_by_its_links_ids_alone
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - *no_partner
      - *no_csat
      - input: ref('qa')
        format: csv
        rows: |
          source_row,link
          2,https://acme.example/customer/u1/conversation/c1
          3,https://acme.example/customer/u1/conversation/c1/
          4,http://acme.example/customer/u1/conversation/c1?tab=all
          5,https://acme.example/customer/u1/conversation/c1#top
          6,https://acme.example/customer/u1/conversation/c1/item/k1
          7,https://desk.example/tickets/123
          8,https://desk.example/tickets/123/?page=2
          9,123
          10,https://desk.example/v2?ticket=5
          11,https://desk.example/v2?ticket=6
    expect:
      format: csv
      rows: |
        source_row,is_repeat
        2,false
        3,true
        4,true
        5,true
        6,false
        7,false
        8,true
        9,true
        10,false
        11,false

  - name: unreadable_row_under_the_header_names_skip_rows
    model: stg_sheets__scores
    given:
      - {input: "source('control', 'archives')", rows: []}
      - *none_redated
      - *scales
      - *no_partner
      - *no_csat
      - input: ref('qa')
        rows:
          - {source_file: a.csv, source_row: 2, unreadable_values: date is "Day"; score is "Q"}
          - {source_file: a.csv, source_row: 3, date: "2026-05-04", score: 90}
          - {source_file: a.csv, source_row: 4, unreadable_values: date is "Day"; score is "Q"}
    expect:
      rows:
        - source_row: 2
          unreadable_values: date may be a second header (if so, set skip_rows), and is "Day"; score is "Q"
        - {source_row: 3, unreadable_values: null}
        - {source_row: 4, unreadable_values: date is "Day"; score is "Q"}
