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
      - {input: "source('control', 'batches')", rows: [{feed: messages, source_kind: api, landed_at: "2026-05-20"}]}
      - input: ref('int_row_days')
        rows: [{feed: messages, kpi_date: "2026-05-05"}, {feed: messages, kpi_date: "2026-05-06"}]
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

  - name: day_from_files_is_complete_when_it_has_a_row_and_a_file_landed_after_it
    description: The last file of work sessions landed on 5 May in Chicago, and the only one of conversations on 6 May.
    model: fct_data_status
    given:
      - *settings
      - *days
      - {input: "source('control', 'feed_days')", rows: []}
      - input: source('control', 'feeds')
        rows:
          - {feed: work_sessions, vendor: gladly, is_dated: true, is_configured: true}
          - {feed: conversations, vendor: gladly, is_dated: true, is_configured: true}
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,source_kind,landed_at
          work_sessions,file,2026-05-04 12:00
          work_sessions,file,2026-05-06 04:59
          conversations,file,2026-05-06 05:00
      - input: ref('int_row_days')
        format: csv
        rows: |
          feed,kpi_date
          work_sessions,2026-05-04
          work_sessions,2026-05-05
          conversations,2026-05-05
    expect:
      format: csv
      rows: |
        feed,kpi_date,is_complete,is_final,read_at
        work_sessions,2026-05-03,false,false,
        work_sessions,2026-05-04,true,false,
        work_sessions,2026-05-05,false,false,
        work_sessions,2026-05-06,false,false,
        conversations,2026-05-03,false,false,
        conversations,2026-05-04,false,false,
        conversations,2026-05-05,true,false,
        conversations,2026-05-06,false,false,

  - name: client_that_changes_systems_misses_neither_on_the_others_days
    description: >
      Gladly ends on 3 May and is no longer configured. The log starts on 5 May, and lacks the 6th. Nothing covers the
      4th, so both are missed there.
    model: fct_data_status
    given:
      - *settings
      - *days
      - {input: "source('control', 'feed_days')", rows: []}
      - input: source('control', 'feeds')
        rows:
          - {feed: work_sessions, vendor: gladly, is_dated: true, is_configured: false}
          - {feed: calls, vendor: contact_log, is_dated: true, is_configured: true}
      - input: source('control', 'batches')
        rows:
          - {feed: work_sessions, source_kind: file, landed_at: "2026-05-20"}
          - {feed: calls, source_kind: file, landed_at: "2026-05-20"}
      - input: ref('int_row_days')
        rows: [{feed: work_sessions, kpi_date: "2026-05-03"}, {feed: calls, kpi_date: "2026-05-05"}]
    expect:
      format: csv
      rows: |
        kpi_date,feed,is_complete
        2026-05-03,work_sessions,true
        2026-05-04,work_sessions,false
        2026-05-04,calls,false
        2026-05-05,calls,true
        2026-05-06,calls,false
