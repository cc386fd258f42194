unit_tests:
  - name: agent_appears_once_as_described_by_the_latest_row
    model: dim_agent
    given:
      - input: ref('int_agent_descriptions')
        format: csv
        rows: |
          eid,from_date,site
          E1,2026-01-01,South
          E1,2026-03-01,North
          E2,2026-01-01,West
    expect:
      rows: [{eid: E1, site: North}, {eid: E2, site: West}]

  - name: inbox_appears_once_whether_in_the_glossary_or_only_at_work
    model: dim_inbox
    given:
      - input: ref('int_inbox_rows')
        rows:
          - {inbox_id: i1, inbox_name: Sales, exclusion_reason: superseded}
          - {inbox_id: i1, inbox_name: Orders}
          - {inbox_id: i2, inbox_name: Unused}
      - {input: ref('int_work_sessions'), rows: [{inbox_id: i1}, {inbox_id: i3}, {inbox_id: null}]}
    expect:
      format: csv
      rows: |
        inbox_id,inbox_name
        i1,Orders
        i2,Unused
        i3,

  - name: weeks_start_on_monday
    model: dim_date
    given:
      - {input: ref('fct_data_status'), rows: []}
      - input: ref('int_days')
        rows: [{kpi_date: "2026-05-01"}, {kpi_date: "2026-05-02"}, {kpi_date: "2026-05-03"}, {kpi_date: "2026-05-04"}]
    expect:
      format: csv
      rows: |
        kpi_date,week_start_date,month_start_date,weekday_number,is_weekend,month_end_date
        2026-05-01,2026-04-27,2026-05-01,5,false,2026-05-31
        2026-05-02,2026-04-27,2026-05-01,6,true,2026-05-31
        2026-05-03,2026-04-27,2026-05-01,7,true,2026-05-31
        2026-05-04,2026-05-04,2026-05-01,1,false,2026-05-31

  - name: day_is_complete_only_when_every_dated_feed_has_it
    model: dim_date
    given:
      - {input: ref('int_days'), rows: [{kpi_date: "2026-05-04"}, {kpi_date: "2026-05-05"}, {kpi_date: "2026-05-06"}]}
      - input: ref('fct_data_status')
        format: csv
        rows: |
          kpi_date,feed,is_complete,is_final
          2026-05-04,messages,true,true
          2026-05-04,cases,true,false
          2026-05-05,messages,true,false
          2026-05-05,cases,false,false
          2026-05-06,messages,false,false
          2026-05-06,cases,false,false
    expect:
      format: csv
      rows: |
        kpi_date,is_complete
        2026-05-04,true
        2026-05-05,false
        2026-05-06,false

  - name: target_holds_until_the_next_for_its_metric_starts
    model: dim_target
    given:
      - input: ref('int_target_rows')
        format: csv
        rows: |
          metric,from_date,target,exclusion_reason
          aht,2026-01-01,300,
          aht,2026-03-01,,no_target
          aht,2026-05-04,280,
          qa,2026-02-01,90,
    expect:
      format: csv
      rows: |
        metric,from_date,to_date,target
        aht,2026-01-01,2026-05-03,300
        aht,2026-05-04,2999-12-31,280
        qa,2026-02-01,2999-12-31,90

  - name: period_is_complete_only_with_all_of_its_days
    description: The survey's scale changed on 28 February, a Monday.
    model: dim_period
    given:
      - {input: ref('int_daily_sums'), rows: []}
      - {input: ref('dim_channel'), rows: []}
      - input: ref('int_score_scales')
        rows: [{kpi_date: "2028-02-27", score_scale: a}, {kpi_date: "2028-02-28", score_scale: b}]
      - input: ref('dim_date')
        format: csv
        rows: |
          week_start_date,month_start_date,month_end_date,is_complete
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-21,2028-02-01,2028-02-29,true
          2028-02-28,2028-02-01,2028-02-29,true
          2028-02-28,2028-03-01,2028-03-31,false
    expect:
      format: csv
      rows: |
        period,period_start_date,period_end_date,previous_start_date,complete_day_count,is_complete,has_two_csat_scales,has_new_csat_scale
        week,2028-02-21,2028-02-27,2028-02-14,7,true,false,false
        week,2028-02-28,2028-03-05,2028-02-21,1,false,false,true
        month,2028-02-01,2028-02-29,2028-01-01,8,false,true,true
        month,2028-03-01,2028-03-31,2028-02-01,0,false,false,true

  - name: channel_that_is_kept_as_typed_is_shown_to_the_client_only_with_work_of_ours
    description: A blank is Unknown, a channel like any other. No record has Email.
    model: dim_channel
    given:
      - input: ref('int_channel_spellings')
        rows: [{channel: Phone}, {channel: Phone}, {channel: Chat}, {channel: Email}]
      - input: ref('int_work_sessions')
        rows: [{channel: Phone}, {channel: APPLE_MESSAGES}, {channel: TIKTOK, exclusion_reason: not_on_roster}]
      - {input: ref('int_conversations'), rows: [{last_channel: Chat}]}
      - {input: ref('fct_queued_contacts'), rows: [{channel: FAX, is_xo_inbox: true}]}
      - {input: ref('int_scored_rows'), rows: [{channel: APPLE_MESSAGES}, {channel: A NAME}, {channel: Unknown}]}
    expect:
      format: csv
      rows: |
        channel,is_known,is_shown_to_client
        Phone,true,true
        Chat,true,true
        Unknown,true,true
        APPLE_MESSAGES,false,true
        TIKTOK,false,false
        A NAME,false,false
        FAX,false,true
