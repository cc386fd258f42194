unit_tests:
  - name: most_specific_rule_in_force_on_the_contacts_day_applies
    description: A rule may use any spelling of its channel. A newer rule does not beat a more specific one.
    model: fct_queued_contacts
    given:
      - &no_clock {input: ref('int_business_clock'), rows: []}
      - &no_months {input: ref('int_inbox_months'), rows: []}
      - {input: ref('int_channel_spellings'), rows: [{spelling_key: VOICE, channel: Phone}]}
      - input: ref('dim_inbox')
        rows: [{inbox_id: sales, line_of_business: Sales}, {inbox_id: vip, line_of_business: VIP}]
      - input: source('control', 'service_levels')
        format: csv
        rows: |
          rule_number,channel,line_of_business,from_date,within_seconds
          1,voice,,1900-01-01,20
          2,voice,,2026-06-01,30
          3,Phone,sales,2026-05-01,10
          4,,VIP,1900-01-01,5
          5,,Sales,2026-05-02,15
          6,apple messages,,1900-01-01,60
          7,,,2026-06-01,3600
      - input: ref('int_queued_contacts')
        format: csv
        rows: |
          contact_id,kpi_date,channel,inbox_id
          may,2026-05-31,Phone,
          june,2026-06-01,Phone,
          sales_in_april,2026-04-30,Phone,sales
          sales_in_june,2026-06-01,Phone,sales
          sales_email,2026-06-01,Email,sales
          vip,2026-06-01,Phone,vip
          as_typed,2026-06-01,APPLE_MESSAGES,
          no_rule,2026-05-31,Email,
          catch_all,2026-06-01,Email,
    expect:
      format: csv
      rows: |
        contact_id,within_seconds
        may,20
        june,30
        sales_in_april,20
        sales_in_june,10
        sales_email,15
        vip,5
        as_typed,60
        no_rule,
        catch_all,3600

  - name: base_has_timed_answers_long_abandons_and_whatever_is_overdue
    description: >
      Exactly the limit is within it. Chat's rule has `short_abandon: all`. Email has no rule, and so no service level.
      SMS is on a business clock that opens at 12:01, which judges its answer and not its abandon.
    model: fct_queued_contacts
    given:
      - *no_months
      - {input: ref('int_channel_spellings'), rows: []}
      - {input: ref('dim_inbox'), rows: []}
      - input: ref('int_business_clock')
        format: csv
        rows: |
          utc_date,from_at,until_at,open_time,earlier_open_time
          2026-05-04,2026-05-04 00:00,2026-05-04 12:01,0,900
          2026-05-04,2026-05-04 12:01,2026-05-05 00:00,3600,900
      - input: source('control', 'service_levels')
        format: csv
        rows: |
          channel,from_date,within_seconds,short_abandon_seconds,counts_abandons,clock
          Phone,1900-01-01,20,5,true,calendar
          Chat,1900-01-01,20,0,false,calendar
          SMS,1900-01-01,20,5,true,business
      - input: ref('int_queued_contacts')
        format: csv
        rows: |
          contact_id,channel,outcome,kpi_date,queued_at,wait_ended_at
          in_time,Phone,answered,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:20
          late,Phone,answered,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:20.001
          untimed,Phone,answered,2026-05-04,2026-05-04 12:00,
          short,Phone,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:05
          gave_up,Phone,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:06
          untimed_abandon,Phone,abandoned,2026-05-04,2026-05-04 12:00,
          not_due,Phone,waiting,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:20
          overdue,Phone,waiting,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:21
          voicemail,Phone,unanswered,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:20
          rang_out,Phone,unanswered,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:21
          chat_at_once,Chat,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:00
          chat_late,Chat,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:05:00
          email,Email,answered,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:01
          email_at_once,Email,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:00
          email_later,Email,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:01
          sms,SMS,answered,2026-05-04,2026-05-04 12:00,2026-05-04 12:01:20
          sms_not_due,SMS,waiting,2026-05-04,2026-05-04 12:00,2026-05-04 12:01:20
          sms_gave_up,SMS,abandoned,2026-05-04,2026-05-04 12:00,2026-05-04 12:00:30
    expect:
      format: csv
      rows: |
        contact_id,wait_time,is_short_abandon,is_in_service_level_base,is_answered_in_time
        in_time,20,false,true,true
        late,20.001,false,true,false
        untimed,,false,false,false
        short,5,true,false,false
        gave_up,6,false,true,false
        untimed_abandon,,false,true,false
        not_due,20,false,false,false
        overdue,21,false,true,false
        voicemail,20,false,false,false
        rang_out,21,false,true,false
        chat_at_once,0,false,false,false
        chat_late,300,false,false,false
        email,1,false,false,false
        email_at_once,0,true,false,false
        email_later,1,false,false,false
        sms,80,false,true,true
        sms_not_due,80,false,false,false
        sms_gave_up,30,false,true,false
