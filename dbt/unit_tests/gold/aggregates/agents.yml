unit_tests:
  - name: agents_day_counts_work_sessions_and_the_distinct_ids_among_them
    description: c1 has two topics, and c2 one. Evaluations and closes add no conversation or customer.
    model: agg_agent_daily
    given:
      - &all_days_known {input: ref('int_unknown_days'), rows: []}
      - &agents
        input: ref('int_agent_descriptions')
        rows:
          - {eid: E1, from_date: "2026-01-01", to_date: "2026-05-04", site: North}
          - {eid: E1, from_date: "2026-05-05", to_date: "2999-12-31", site: South}
      - &gladly {input: ref('int_capabilities'), rows: [{capability: closes}, {capability: chats}, {capability: ivr}]}
      - &no_participants {input: ref('int_participants'), rows: []}
      - input: ref('int_active_topics')
        format: csv
        rows: |
          conversation_id,topic_id
          c1,t1
          c1,t2
          c2,t1
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          kpi_date,eid,channel,conversation_id,customer_id,ivr_selection,exclusion_reason
          2026-05-04,E1,Chat,c1,u1,,
          2026-05-04,E1,Chat,c1,u1,,
          2026-05-04,E1,Phone,c2,u1,Billing,
          2026-05-04,E1,Phone,,,,
          2026-05-04,E1,Chat,c9,u9,Sales,unreadable
          2026-05-06,E1,Phone,c5,,,
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,conversation_id,contacts,qa,fcr
          2026-05-04,E1,c1,1,,
          2026-05-04,E1,c1,1,,
          2026-05-04,E1,c2,1,,
          2026-05-04,E1,,1,,
          2026-05-04,E1,c3,,90,
          2026-05-05,E1,c4,,,1
          2026-05-06,E1,c5,1,,
    expect:
      format: csv
      rows: |
        site,contact_count,conversation_count,unique_customer_count,untagged_contact_count,chat_count,ivr_entry_count
        North,4,2,1,1,2,1
        South,0,0,0,0,0,0
        South,1,1,0,1,0,0

  - name: each_duration_is_averaged_over_the_contacts_that_have_it
    description: Hold is inside handle time already, so AHT is (100 + 20) / 3.
    model: agg_agent_daily
    given:
      - *all_days_known
      - *agents
      - *gladly
      - &no_sessions {input: ref('int_work_sessions'), rows: []}
      - &no_topics {input: ref('int_active_topics'), rows: []}
      - *no_participants
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,contacts,handle_time,after_contact_time,aht,hold_time,first_response
          2026-05-04,E1,1,70,20,90,30,
          2026-05-04,E1,1,30,0,30,0,
          2026-05-04,E1,1,0,0,0,,4.5
          2026-05-04,E1,1,,,,,8
    expect:
      rows:
        - timed_contact_count: 3
          total_handle_time: 100
          avg_handle_time: 33.333333
          total_after_contact_time: 20
          avg_aht: 40
          phone_count: 2
          total_hold_time: 30
          avg_hold_time: 15
          first_response_count: 2
          total_first_response_time: 12.5
          avg_first_response_time: 6.25

  - name: scores_closes_and_payments_each_have_their_own_divisor
    description: Payments are averaged per payment. These reports have no IVR column.
    model: agg_agent_daily
    given:
      - *all_days_known
      - *agents
      - {input: ref('int_capabilities'), rows: [{capability: closes}, {capability: chats}]}
      - *no_sessions
      - *no_topics
      - *no_participants
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,qa,csat,satisfied,fcr,payments,payment_amount
          2026-05-04,E1,90,,,,,
          2026-05-04,E1,75,,,,,
          2026-05-04,E1,,4,1,,,
          2026-05-04,E1,,3,0,,,
          2026-05-04,E1,,,,1,3,100
          2026-05-04,E1,,,,0,1,0
          2026-05-04,E1,,,,,,
    expect:
      rows:
        - qa_count: 2
          total_qa_score: 165
          avg_qa_score: 82.5
          csat_count: 2
          total_csat: 7
          avg_csat: 3.5
          satisfied_count: 1
          fcr_eligible_count: 2
          fcr_count: 1
          fcr_rate: 0.5
          payment_count: 4
          total_payment_amount: 100
          avg_payment_amount: 25
          ivr_entry_count: null

  - name: where_nothing_was_counted_the_count_is_zero_and_the_total_and_average_are_null
    description: The day has one close, which is not eligible. Sprout's columns are null for a Gladly client.
    model: agg_agent_daily
    given:
      - *all_days_known
      - *agents
      - *gladly
      - *no_sessions
      - *no_topics
      - *no_participants
      - &one_record {input: ref('int_metric_records'), rows: [{kpi_date: "2026-05-04", eid: E1}]}
    expect:
      rows:
        - {
          timed_contact_count: 0, total_handle_time: null, avg_handle_time: null,
          total_after_contact_time: null, avg_aht: null,
          phone_count: 0, total_hold_time: null, avg_hold_time: null,
          first_response_count: 0, total_first_response_time: null, avg_first_response_time: null,
          qa_count: 0, total_qa_score: null, avg_qa_score: null,
          csat_count: 0, total_csat: null, avg_csat: null, satisfied_count: 0,
          fcr_eligible_count: 0, fcr_count: 0, fcr_rate: null,
          payment_count: 0, total_payment_amount: null, avg_payment_amount: null,
          chat_count: 0, ivr_entry_count: 0,
          no_case_reply_count: null, topic_count: null, article_links_sent: null
          }

  - name: sprout_day_counts_replies_and_the_distinct_cases_customers_and_topics_among_them
    description: Nobody of ours replied in c9. 5 May has only an evaluation.
    model: agg_agent_daily
    given:
      - *all_days_known
      - *agents
      - input: ref('int_capabilities')
        rows: [{feed: messages, capability: cases}, {feed: messages, capability: article_links}]
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          feed,kpi_date,eid,conversation_id,article_link_count
          messages,2026-05-04,E1,c1,2
          messages,2026-05-04,E1,c1,1
          messages,2026-05-04,E1,c2,0
          messages,2026-05-04,E1,,2
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,contacts,first_response,qa
          2026-05-04,E1,1,90,
          2026-05-04,E1,1,,
          2026-05-04,E1,1,30,
          2026-05-04,E1,1,,
          2026-05-05,E1,,,90
      - input: ref('int_participants')
        format: csv
        rows: |
          conversation_id,customer_id
          c1,u1
          c1,u2
          c2,u1
          c2,u3
          c9,u4
      - input: ref('int_active_topics')
        format: csv
        rows: |
          conversation_id,topic_id
          c1,1
          c1,2
          c2,1
          c9,4
    expect:
      rows:
        - {
          contact_count: 4, conversation_count: 2, no_case_reply_count: 1, untagged_contact_count: 1,
          unique_customer_count: 3, topic_count: 2, article_links_sent: 5,
          first_response_count: 2, total_first_response_time: 120, avg_first_response_time: 60
          }
        - {
          contact_count: 0, conversation_count: 0, no_case_reply_count: 0, untagged_contact_count: 0,
          unique_customer_count: 0, topic_count: 0, article_links_sent: 0,
          first_response_count: 0, total_first_response_time: null, avg_first_response_time: null
          }

  - name: what_a_clients_sources_cannot_give_is_null_and_never_zero
    description: The client has Sprout, and lists no host of articles.
    model: agg_agent_daily
    given:
      - *all_days_known
      - *agents
      - {input: ref('int_capabilities'), rows: [{capability: cases}]}
      - *no_sessions
      - *no_topics
      - *no_participants
      - *one_record
    expect:
      rows:
        - {
          no_case_reply_count: 0, topic_count: 0, article_links_sent: null,
          fcr_eligible_count: null, fcr_count: null, chat_count: null, ivr_entry_count: null, payment_count: null
          }

  - name: each_channel_of_an_agents_day_has_its_own_row
    model: agg_agent_channel_daily
    given:
      - *all_days_known
      - *agents
      - *gladly
      - *no_sessions
      - *no_topics
      - *no_participants
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,channel,contacts,handle_time,qa
          2026-05-04,E1,Chat,1,100,
          2026-05-04,E1,Chat,1,200,
          2026-05-04,E1,Unknown,,,90
          2026-05-05,E1,Chat,1,50,
    expect:
      format: csv
      rows: |
        kpi_date,channel,site,contact_count,avg_handle_time,qa_count
        2026-05-04,Chat,North,2,150,0
        2026-05-04,Unknown,North,0,,1
        2026-05-05,Chat,South,1,50,0

  - name: channel_has_an_fcr_row_only_where_a_close_is_eligible
    model: agg_fcr_channel_daily
    given:
      - input: ref('agg_agent_channel_daily')
        rows:
          - {channel: Chat, fcr_eligible_count: 1, fcr_count: 0, fcr_rate: 0}
          - {channel: Email, fcr_eligible_count: 0, fcr_count: 0}
    expect:
      rows: [{channel: Chat, fcr_eligible_count: 1, fcr_count: 0, fcr_rate: 0}]

  - name: transferred_contact_counts_once_in_its_hour
    model: agg_channel_hourly
    given:
      - input: ref('fct_contacts')
        format: csv
        rows: |
          kpi_hour,channel,agent_count,handle_time
          9,Phone,2,300
          9,Phone,1,100
          9,Phone,1,
          9,Chat,1,
          10,Phone,1,50
    expect:
      format: csv
      rows: |
        kpi_hour,channel,contact_count,timed_contact_count,total_handle_time,avg_handle_time
        9,Phone,3,2,400,200
        9,Chat,1,0,,
        10,Phone,1,1,50,50

  - name: reply_is_a_contact_in_its_hour_but_is_never_timed
    model: agg_channel_hourly
    given:
      - input: ref('fct_contacts')
        format: csv
        rows: |
          kpi_date,kpi_hour,channel,handle_time
          2026-05-04,9,X,100
          2026-05-04,9,X,
          2026-05-04,9,X,
          2026-05-04,9,Instagram,
          2026-05-05,9,X,
    expect:
      format: csv
      rows: |
        kpi_date,kpi_hour,channel,contact_count,timed_contact_count,total_handle_time,avg_handle_time
        2026-05-04,9,X,3,1,100,100
        2026-05-04,9,Instagram,1,0,,
        2026-05-05,9,X,1,0,,

  - name: on_a_day_that_a_source_cannot_tell_of_only_what_was_counted_is_not_null
    description: Some of 4 May's closes came with their flags. 6 May is known.
    model: agg_agent_daily
    given:
      - *agents
      - *gladly
      - *no_sessions
      - *no_topics
      - *no_participants
      - input: ref('int_unknown_days')
        format: csv
        rows: |
          capability,kpi_date
          fcr,2026-05-04
          fcr,2026-05-05
          payments,2026-05-05
          ivr,2026-05-05
          holds,2026-05-04
          topics,2026-05-05
      - input: ref('int_metric_records')
        format: csv
        rows: |
          kpi_date,eid,channel,contacts,fcr
          2026-05-04,E1,Phone,,0
          2026-05-05,E1,Phone,1,
          2026-05-06,E1,Chat,1,
    expect:
      format: csv
      rows: |
        kpi_date,fcr_eligible_count,fcr_count,payment_count,ivr_entry_count,untagged_contact_count,phone_count
        2026-05-04,1,0,0,0,0,
        2026-05-05,,,,,,0
        2026-05-06,0,0,0,0,0,0
