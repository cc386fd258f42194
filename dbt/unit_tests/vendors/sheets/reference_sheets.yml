unit_tests:
  - name: last_glossary_row_for_an_inbox_wins_unless_it_is_filtered
    model: int_inbox_rows
    given:
      - input: ref('inbox_glossary')
        format: csv
        rows: |
          is_filtered,source_file_number,source_row,inbox_id,valid_to_batch_id
          false,1,9,i1,
          false,2,2,i1,
          false,2,3,i1,
          false,2,4,,
          false,2,5,i1,2
          true,2,6,i1,
    expect:
      format: csv
      rows: |
        source_row,exclusion_reason
        9,superseded
        2,superseded
        3,
        4,unreadable
        6,filtered

  - name: last_target_for_a_start_wins_and_a_row_with_no_target_is_ignored
    description: A blank start is the earliest, and a share is put on its metric's scale. Row 10 has left the sheet.
    model: int_target_rows
    given:
      - &metrics
        input: ref('dim_metric')
        format: csv
        rows: |
          metric,metric_kind,highest_value
          contacts,count,
          aht,time,
          first_response,time,
          qa,score,100
          qa_partner,score,100
          csat,score,5
          satisfied,rate,1
          fcr,rate,1
      - &no_scales {input: ref('int_score_scales'), rows: []}
      - &no_spellings {input: ref('int_channel_spellings'), rows: []}
      - &no_channels {input: ref('dim_channel'), rows: []}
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

  - name: target_for_a_channel_or_line_stands_beside_the_clients_and_an_unknown_one_is_reported
    model: int_target_rows
    given:
      - *metrics
      - *no_scales
      - {input: ref('int_channel_spellings'), rows: [{spelling_key: PHONECALL, channel: Phone}]}
      - {input: ref('dim_channel'), rows: [{channel: Phone}, {channel: TIKTOK}]}
      - {input: ref('int_inbox_rows'), rows: [{line_of_business: Sales}]}
      - input: ref('targets')
        format: csv
        rows: |
          source_row,metric,target,target_out_of,channel,line_of_business
          2,AHT,300,,,
          3,AHT,400,,PHONE_CALL,
          4,AHT,410,,PHONE,
          5,AHT,500,,,SALES
          6,AHT,600,,PIGEON,
          7,AHT,700,,,SAILS
          8,SATISFIED,85,100,,
          9,QA_PARTNER,18,20,,
          10,AHT,800,,TIKTOK,
    expect:
      format: csv
      rows: |
        source_row,channel,line_of_business,target,exclusion_reason
        2,,,300,
        3,Phone,,400,superseded
        4,Phone,,410,
        5,,SALES,500,
        6,,,600,unreadable
        7,,,700,unreadable
        8,,,0.85,
        9,,,90,
        10,TIKTOK,,800,

  - name: first_response_takes_a_target_but_a_count_does_not_and_a_filtered_row_supersedes_none
    model: int_target_rows
    given:
      - *metrics
      - *no_scales
      - *no_spellings
      - *no_channels
      - {input: ref('int_inbox_rows'), rows: []}
      - input: ref('targets')
        format: csv
        rows: |
          source_row,metric,target,target_out_of,is_filtered
          2,FIRST_RESPONSE,20,,false
          3,FIRST_RESPONSE,30,,true
          4,FIRST_RESPONSE,80,100,false
          5,CONTACTS,100,,false
    expect:
      format: csv
      rows: |
        source_row,metric,target,exclusion_reason
        2,first_response,20,
        3,first_response,30,filtered
        4,first_response,,unreadable
        5,contacts,100,unreadable

  - name: target_for_a_time_may_be_minutes_and_seconds
    model: int_target_rows
    given:
      - *metrics
      - *no_scales
      - *no_spellings
      - *no_channels
      - {input: ref('int_inbox_rows'), rows: []}
      - input: ref('targets')
        rows:
          - {source_row: 2, metric: AHT, target_text: "7:30", unreadable_values: target is "7:30"}
          - {source_row: 3, metric: FIRST_RESPONSE, target_text: "1:07:30", unreadable_values: target is "1:07:30"}
          - {source_row: 4, metric: AHT, target_text: "7:30:00", unreadable_values: target is "7:30:00"}
          - {source_row: 5, metric: QA, target_text: "1:30", unreadable_values: target is "1:30"}
    expect:
      format: csv
      rows: |
        source_row,target,exclusion_reason
        2,450,
        3,4050,
        4,,unreadable
        5,,unreadable
