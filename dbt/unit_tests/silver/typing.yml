# Chicago is 6 hours behind UTC in winter and 5 in summer. In 2026 its clocks go back on 1 November, at 02:00.
unit_tests:
  - name: time_is_read_by_its_offset_then_the_reports_zone_then_the_clients
    model: contact_timestamps
    overrides: &first_load {macros: {is_incremental: false}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,timestamp,timezone_filter
          utc,2026-05-04T12:00:00.250Z,Asia/Tokyo
          east,2026-05-04T12:00:00+05:30,Asia/Tokyo
          west,2026-05-04 12:00:00 -0700,
          report_zone,2026-05-04 12:00:00,Asia/Tokyo
          client_summer,2026-05-04 12:00:00,
          client_winter,2026-01-05 12:00:00,
          after_midnight,"May 4, 2026 12:30 AM",UTC
          afternoon,"May 4, 2026 1:30 PM",UTC
          spoken,"May 4, 2026 at 3 p.m.",UTC
          named_month,2026-May-04 1:30pm,UTC
          run_together,20260504 13:30,UTC
    expect:
      format: csv
      rows: |
        record_hash,timestamp
        utc,2026-05-04 12:00:00.250
        east,2026-05-04 06:30:00
        west,2026-05-04 19:00:00
        report_zone,2026-05-04 03:00:00
        client_summer,2026-05-04 17:00:00
        client_winter,2026-01-05 18:00:00
        after_midnight,2026-05-04 00:30:00
        afternoon,2026-05-04 13:30:00
        spoken,2026-05-04 15:00:00
        named_month,2026-05-04 13:30:00
        run_together,2026-05-04 13:30:00

  - name: time_from_an_api_is_utc_unless_it_has_an_offset_or_its_report_a_zone
    model: contact_timestamps
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,source_kind,timestamp,timezone_filter
          api,api,2026-05-04T12:00:00,
          api_offset,api,2026-05-04T12:00:00-07:00,
          api_report_zone,api,2026-05-04T12:00:00,Asia/Tokyo
          file,file,2026-05-04T12:00:00,
    expect:
      format: csv
      rows: |
        record_hash,timestamp
        api,2026-05-04 12:00:00
        api_offset,2026-05-04 19:00:00
        api_report_zone,2026-05-04 03:00:00
        file,2026-05-04 17:00:00

  - name: unknown_zone_makes_a_local_time_unreadable_and_stops_nothing
    model: contact_timestamps
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,source_kind,timestamp,timezone_filter
          words,file,2026-05-04 12:00:00,Eastern Time
          offset_as_zone,file,2026-05-04 12:00:00,UTC+05:30
          api,api,2026-05-04 12:00:00,Eastern Time
          utc,file,2026-05-04T12:00:00Z,Eastern Time
          own_offset,file,2026-05-04T12:00:00+05:30,UTC+05:30
          known_zone,file,2026-05-04 12:00:00,America/New_York
    expect:
      format: csv
      rows: |
        record_hash,timestamp,unreadable_values
        words,,timestamp is "2026-05-04 12:00:00"
        offset_as_zone,,timestamp is "2026-05-04 12:00:00"
        api,,timestamp is "2026-05-04 12:00:00"
        utc,2026-05-04 12:00:00,
        own_offset,2026-05-04 06:30:00,
        known_zone,2026-05-04 16:00:00,

  - name: local_time_that_occurs_twice_is_the_first
    model: contact_timestamps
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,timestamp
          before,2026-11-01 00:30:00
          twice,2026-11-01 01:30:00
          after,2026-11-01 02:30:00
          after_clocks_went_forward,2026-03-08 03:30:00
    expect:
      format: csv
      rows: |
        record_hash,timestamp
        before,2026-11-01 05:30:00
        twice,2026-11-01 06:30:00
        after,2026-11-01 08:30:00
        after_clocks_went_forward,2026-03-08 08:30:00

  - name: date_is_read_in_any_usual_spelling_and_never_guessed
    model: qa
    overrides: *first_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - &one_snapshot {input: "source('control', 'batches')", rows: [{feed: qa, batch_id: 1}]}
      - input: source('bronze', 'gsheet_qa')
        format: csv
        rows: |
          batch_id,record_hash,date,date_order
          1,iso,2026-05-04,
          1,words,"Monday, May 4th, 2026",
          1,short_year,4-May-26,
          1,spreadsheet_serial,46146,
          1,month_first,5/4/2026,month_first
          1,day_first,5/4/2026,day_first
          1,one_reading,13.05.2026,
          1,two_readings,5/4/2026,
          1,no_such_day,2026-02-30,
          1,local_time,2026-05-04 02:00,
          1,instant,2026-05-04T02:00:00Z,
    expect:
      format: csv
      rows: |
        record_hash,date,date_text
        iso,2026-05-04,
        words,2026-05-04,
        short_year,2026-05-04,
        spreadsheet_serial,2026-05-04,
        month_first,2026-05-04,
        day_first,2026-04-05,
        one_reading,2026-05-13,
        two_readings,,5/4/2026
        no_such_day,,2026-02-30
        local_time,2026-05-04,
        instant,2026-05-03,

  - name: score_is_read_with_the_total_it_is_out_of
    model: qa
    overrides: *first_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - *one_snapshot
      - input: source('bronze', 'gsheet_qa')
        rows:
          - {batch_id: 1, record_hash: plain, score: "87.5"}
          - {batch_id: 1, record_hash: percent, score: 95%}
          - {batch_id: 1, record_hash: fraction, score: 19/20}
          - {batch_id: 1, record_hash: decimal_comma, score: "62,5"}
          - {batch_id: 1, record_hash: words, score: N/A}
    expect:
      format: csv
      rows: |
        record_hash,score,score_out_of,score_text
        plain,87.5,,
        percent,95,100,
        fraction,19,20,
        decimal_comma,62.5,,
        words,,,N/A

  - name: numbers_and_flags_are_read_as_people_write_them
    model: conversations
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_conversations')
        format: csv
        rows: |
          record_hash,payment_amount_completed_usd,decimal_mark,is_fcr_eligible
          r1,"$1,234.50",,TRUE
          r2,"1.234,50",,Yes
          r3,"1,234",.,1
          r4,"1,234",",",False
          r5,1.234,",",NO
          r6,-$0.25,,0
          r7,"1,234",,
    expect:
      format: csv
      rows: |
        record_hash,payment_amount_completed_usd,is_fcr_eligible
        r1,1234.5,true
        r2,1234.5,true
        r3,1234,true
        r4,1.234,false
        r5,1234,false
        r6,-0.25,false
        r7,,

  - name: unreadable_value_is_null_and_keeps_its_text
    model: conversations
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_conversations')
        rows:
          - {record_hash: r1, created_at: soon, is_fcr_success: maybe}
          - {record_hash: r2, times_closed: "1.5"}
          - {record_hash: r3, created_at: " ", is_fcr_success: "", times_closed: "2"}
    expect:
      format: csv
      rows: |
        record_hash,created_at,created_at_text,is_fcr_success,is_fcr_success_text,times_closed,unreadable_values
        r1,,soon,,maybe,,created_at is "soon"; is_fcr_success is "maybe"
        r2,,,,,,times_closed is "1.5"
        r3,,,,,2,

  - name: cells_are_trimmed_and_only_emails_and_keywords_lose_their_case
    model: qa
    overrides: *first_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - *one_snapshot
      - input: source('bronze', 'gsheet_qa')
        rows:
          - {batch_id: 1, agent_email: " A@XO.example\t", channel: "chat\u00a0", link: " /item/aB1 ", auditor: "  "}
    expect:
      rows: [{agent_email: a@xo.example, channel: CHAT, link: /item/aB1, auditor: null}]
