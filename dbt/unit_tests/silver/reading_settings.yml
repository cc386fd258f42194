# Chicago is 6 hours behind UTC in January, and Manila 8 ahead.
unit_tests:
  - name: duration_is_a_clock_or_a_number_in_the_logs_unit
    model: contact_logs
    overrides: &first_load {macros: {is_incremental: false}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - input: source('bronze', 'contact_logs')
        format: csv
        rows: |
          record_hash,handle_time,duration_unit
          seconds,90.5,
          ms,1500,ms
          minutes,"1,5",minutes
          hours,0.25,hours
          clock,0:07:30,ms
          long_clock,26:00:01.5,
          minutes_and_seconds,67:30,minutes
          hours_and_minutes,7:30,hours
          either,7:30,seconds
          no_clock,0:07:61,
          too_long,999999999,hours
          clock_too_long,999999999:00:00,
    expect:
      format: csv
      rows: |
        record_hash,handle_time,handle_time_text
        seconds,90.5,
        ms,1.5,
        minutes,90,
        hours,900,
        clock,450,
        long_clock,93601.5,
        minutes_and_seconds,4050,
        hours_and_minutes,27000,
        either,,7:30
        no_clock,,0:07:61
        too_long,,999999999
        clock_too_long,,999999999:00:00

  - name: log_with_a_time_format_has_only_iso_text_read_in_its_own_zone
    model: contact_logs
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'contact_logs')
        format: csv
        rows: |
          record_hash,queued_at,time_format,time_zone,is_filtered
          read_by_the_format,2026-01-05 12:00:00.000000,%d.%m.%Y %H:%M,Asia/Manila,
          date_cell,2026-01-05 0:00:00,%d.%m.%Y %H:%M,,
          offset,2026-01-05T12:00:00+01:00,%d.%m.%Y %H:%M,Asia/Manila,true
          another_form,01/15/2026 12:00,%d.%m.%Y %H:%M,,
          no_format,01/15/2026 12:00,,,
    expect:
      format: csv
      rows: |
        record_hash,queued_at,queued_at_text,is_filtered
        read_by_the_format,2026-01-05 04:00:00,,false
        date_cell,2026-01-05 06:00:00,,false
        offset,2026-01-05 11:00:00,,true
        another_form,,01/15/2026 12:00,false
        no_format,2026-01-15 18:00:00,,false

  - name: time_in_a_sheets_own_zone_counts_on_the_clients_day_and_a_bare_day_stays
    model: qa
    overrides: *first_load
    given:
      - *settings
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - {input: "source('control', 'batches')", rows: [{feed: qa, batch_id: 1}]}
      - input: source('bronze', 'gsheet_qa')
        format: csv
        rows: |
          batch_id,record_hash,date,time_zone
          1,morning_in_manila,2026-01-05 09:00,Asia/Manila
          1,day_in_manila,2026-01-05,Asia/Manila
          1,no_zone,2026-01-05 01:00,
    expect:
      format: csv
      rows: |
        record_hash,date
        morning_in_manila,2026-01-04
        day_in_manila,2026-01-05
        no_zone,2026-01-05
