unit_tests:
  - name: calendar_has_every_day_from_the_clients_start_to_its_latest_activity
    model: int_days
    given:
      - &start {input: "source('control', 'settings')", rows: [{start_date: "2026-05-01"}]}
      - {input: "source('control', 'feed_days')", rows: []}
      - {input: ref('int_metric_records'), rows: [{kpi_date: "2026-05-03"}]}
      - input: ref('int_daily_sums')
        rows: [{feed: calls, channel: Phone, kpi_date: "2026-05-04"}, {feed: calls, channel: Email, kpi_date: "2026-04-01"}]
    expect:
      rows: [{kpi_date: "2026-05-01"}, {kpi_date: "2026-05-02"}, {kpi_date: "2026-05-03"}, {kpi_date: "2026-05-04"}]

  - name: calendar_reaches_back_to_earlier_activity_and_on_to_the_latest_extraction
    model: int_days
    given:
      - *start
      - {input: "source('control', 'feed_days')", rows: [{kpi_date: "2026-05-02"}]}
      - {input: ref('int_metric_records'), rows: [{kpi_date: "2026-04-29"}]}
      - {input: ref('int_daily_sums'), rows: []}
    expect:
      rows: [{kpi_date: "2026-04-29"}, {kpi_date: "2026-04-30"}, {kpi_date: "2026-05-01"}, {kpi_date: "2026-05-02"}]

  - name: feed_has_each_day_of_its_rows_with_the_latest_batch_that_brought_one
    model: int_row_days
    given:
      - input: ref('int_silver_counts')
        rows:
          - {feed: work_sessions, kpi_date: "2026-05-04", latest_batch_id: 2}
          - {feed: work_sessions, kpi_date: null, latest_batch_id: 4}
    expect:
      rows: [{feed: work_sessions, kpi_date: "2026-05-04", latest_batch_id: 2}]

  - name: checks_judge_the_days_asked_for_and_those_with_new_rows
    description: Batch 2 is new for messages, but not for cases. The call of 2 May completes 30 April and 1 May.
    model: int_judged_days
    given:
      - {input: "source('control', 'run')", rows: [{first_day: "2026-05-04", last_day: "2026-05-05"}]}
      - input: ref('dim_date')
        format: csv
        rows: |
          kpi_date
          2026-04-29
          2026-04-30
          2026-05-01
          2026-05-02
          2026-05-03
          2026-05-04
          2026-05-05
          2026-05-06
      - input: source('control', 'feeds')
        rows: [{feed: messages, is_dated: true}, {feed: calls, is_dated: true}, {feed: qa, is_dated: false}]
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id,is_new,source_kind
          messages,1,false,api
          messages,2,true,api
          cases,2,false,api
          calls,2,true,file
          qa,2,true,file
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date,latest_batch_id
          messages,2026-04-01,1
          messages,2026-04-02,2
          cases,2026-04-03,2
          messages,2026-05-04,2
          calls,2026-04-29,1
          calls,2026-04-30,1
          calls,2026-05-02,2
          qa,2026-04-29,1
          qa,2026-05-05,2
    expect:
      format: csv
      rows: |
        kpi_date
        2026-04-02
        2026-04-30
        2026-05-01
        2026-05-02
        2026-05-04
        2026-05-05
