unit_tests:
  - name: calendar_has_every_day_from_the_clients_start_to_its_latest_activity
    model: int_days
    given:
      - &start {input: "source('control', 'settings')", rows: [{start_date: "2026-05-01"}]}
      - {input: "source('control', 'feed_days')", rows: []}
      - {input: ref('int_agent_activity'), rows: [{kpi_date: "2026-05-04"}]}
    expect:
      rows: [{kpi_date: "2026-05-01"}, {kpi_date: "2026-05-02"}, {kpi_date: "2026-05-03"}, {kpi_date: "2026-05-04"}]

  - name: calendar_reaches_back_to_earlier_activity_and_on_to_the_latest_extraction
    model: int_days
    given:
      - *start
      - {input: "source('control', 'feed_days')", rows: [{kpi_date: "2026-05-02"}]}
      - {input: ref('int_agent_activity'), rows: [{kpi_date: "2026-04-29"}]}
    expect:
      rows: [{kpi_date: "2026-04-29"}, {kpi_date: "2026-04-30"}, {kpi_date: "2026-05-01"}, {kpi_date: "2026-05-02"}]

  - name: feed_has_each_local_day_of_its_rows_with_the_latest_batch_that_brought_one
    description: >
      Midnight in Chicago is 05:00 UTC. A sheet row is brought by its first snapshot, and counts only while it is there.
    model: int_row_days
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_created_at,contact_session_ended_at,batch_id
          2026-05-01 12:00,2026-05-04 12:00,2
          2026-05-01 12:00,2026-05-05 04:59:59,1
          2026-05-05 05:00,,3
          ,,4
      - input: ref('conversations')
        rows: [{created_at: "2026-05-01 12:00", last_closed_at: "2026-05-04 12:00", batch_id: 1}]
      - {input: ref('conversation_timestamps'), rows: [{timestamp: "2026-05-02 12:00", batch_id: 2}]}
      - {input: ref('contact_timestamps'), rows: [{timestamp: "2026-05-03 12:00", batch_id: 3}]}
      - {input: ref('messages'), rows: [{created_time: "2026-05-04 12:00", batch_id: 4}]}
      - {input: ref('cases'), rows: [{created_time: "2026-05-05 12:00", batch_id: 5}]}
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
        feed,kpi_date,latest_batch_id
        work_sessions,2026-05-04,2
        work_sessions,2026-05-05,3
        conversations,2026-05-01,1
        conversation_timestamps,2026-05-02,2
        contact_timestamps,2026-05-03,3
        messages,2026-05-04,4
        cases,2026-05-05,5
        qa,2026-05-04,1
        qa_partner,2026-05-06,6
        csat,2026-05-07,7

  - name: checks_judge_the_days_asked_for_and_those_with_new_rows
    description: Batch 2 is new for messages, but not for cases.
    model: int_judged_days
    given:
      - {input: "source('control', 'run')", rows: [{first_day: "2026-05-04", last_day: "2026-05-05"}]}
      - input: ref('dim_date')
        rows: [{kpi_date: "2026-05-03"}, {kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}, {kpi_date: "2026-05-06"}]
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id,is_new
          messages,1,false
          messages,2,true
          cases,2,false
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date,latest_batch_id
          messages,2026-04-01,1
          messages,2026-04-02,2
          cases,2026-04-03,2
          messages,2026-05-04,2
    expect:
      rows: [{kpi_date: "2026-04-02"}, {kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}]
