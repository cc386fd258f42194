unit_tests:
  - name: day_from_an_api_is_as_complete_as_its_extraction_whatever_rows_it_has
    description: 6 May was never asked for. The list of tags has no days.
    model: fct_data_status
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &days
        input: ref('int_days')
        rows: [{kpi_date: "2026-05-03"}, {kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}, {kpi_date: "2026-05-06"}]
      - input: source('control', 'feeds')
        rows:
          - {feed: messages, vendor: sprout, is_dated: true, is_configured: true}
          - {feed: tags, vendor: sprout, is_dated: false, is_configured: true}
      - input: source('control', 'batches')
        rows: [{feed: messages, batch_id: 1, source_kind: api, landed_at: "2026-05-20"}]
      - input: ref('int_row_days')
        rows:
          - {feed: messages, kpi_date: "2026-05-06", latest_batch_id: 1}
          - {feed: messages, kpi_date: "2026-05-07", latest_batch_id: 1}
      - input: source('control', 'feed_days')
        format: csv
        rows: |
          feed,kpi_date,read_at,is_complete,is_final
          messages,2026-05-03,2026-05-20 12:00,true,true
          messages,2026-05-04,2026-05-05 12:00,true,false
          messages,2026-05-05,2026-05-05 12:00,false,false
    expect:
      format: csv
      rows: |
        feed,kpi_date,is_complete,is_final,read_at
        messages,2026-05-03,true,true,2026-05-20 12:00
        messages,2026-05-04,true,false,2026-05-05 12:00
        messages,2026-05-05,false,false,2026-05-05 12:00
        messages,2026-05-06,false,false,

  - name: day_from_files_is_complete_only_when_its_own_feed_has_a_later_row
    description: >
      Nobody worked on 4 May. The conversations start late and stop on 5 May, but for a row dated after its arrival.
    model: fct_data_status
    given:
      - *settings
      - *days
      - {input: "source('control', 'feed_days')", rows: []}
      - input: source('control', 'feeds')
        rows:
          - {feed: work_sessions, vendor: gladly, is_dated: true, is_configured: true}
          - {feed: conversations, vendor: gladly, is_dated: true, is_configured: true}
      - &files
        input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id,source_kind,landed_at
          work_sessions,1,file,2026-05-20 12:00
          conversations,1,file,2026-05-20 12:00
          calls,1,file,2026-05-20 12:00
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date,latest_batch_id
          work_sessions,2026-05-03,1
          work_sessions,2026-05-05,1
          work_sessions,2026-05-06,1
          conversations,2026-05-04,1
          conversations,2026-05-05,1
          conversations,2062-05-05,1
    expect:
      format: csv
      rows: |
        feed,kpi_date,is_complete,is_final,read_at
        work_sessions,2026-05-03,true,false,
        work_sessions,2026-05-04,true,false,
        work_sessions,2026-05-05,true,false,
        work_sessions,2026-05-06,false,false,
        conversations,2026-05-03,false,false,
        conversations,2026-05-04,true,false,
        conversations,2026-05-05,false,false,
        conversations,2026-05-06,false,false,

  - name: client_that_changes_systems_misses_neither_on_the_others_days_nor_between_them
    description: Gladly ends on 3 May and is no longer configured. The log has rows on 5 and 6 May.
    model: fct_data_status
    given:
      - *settings
      - *days
      - *files
      - {input: "source('control', 'feed_days')", rows: []}
      - input: source('control', 'feeds')
        rows:
          - {feed: work_sessions, vendor: gladly, is_dated: true, is_configured: false}
          - {feed: calls, vendor: contact_log, is_dated: true, is_configured: true}
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date,latest_batch_id
          work_sessions,2026-05-03,1
          calls,2026-05-05,1
          calls,2026-05-06,1
    expect:
      format: csv
      rows: |
        kpi_date,feed,is_complete
        2026-05-03,work_sessions,true
        2026-05-04,work_sessions,true
        2026-05-05,calls,true
        2026-05-06,calls,false

  - name: hours_that_begin_later_are_not_missed_before_and_those_that_begin_earlier_excuse_no_work
    model: fct_data_status
    given:
      - *settings
      - *days
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id,source_kind,landed_at
          work_sessions,1,file,2026-06-01
          agent_durations,1,file,2026-06-01
          time_log,1,file,2026-06-01
      - {input: "source('control', 'feed_days')", rows: []}
      - input: source('control', 'feeds')
        rows:
          - {feed: work_sessions, vendor: gladly, is_dated: true, is_configured: true}
          - {feed: agent_durations, vendor: gladly, is_dated: true, is_configured: true, is_extra: true}
          - {feed: time_log, vendor: time_log, is_dated: true, is_configured: true, is_extra: true}
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date,latest_batch_id
          time_log,2026-05-03,1
          time_log,2026-05-06,1
          work_sessions,2026-05-04,1
          work_sessions,2026-05-06,1
          agent_durations,2026-05-06,1
    expect:
      format: csv
      rows: |
        kpi_date,feed,is_complete
        2026-05-03,time_log,true
        2026-05-04,time_log,true
        2026-05-05,time_log,true
        2026-05-06,time_log,false
        2026-05-03,work_sessions,false
        2026-05-04,work_sessions,true
        2026-05-05,work_sessions,true
        2026-05-06,work_sessions,false
        2026-05-03,agent_durations,false
        2026-05-06,agent_durations,false
