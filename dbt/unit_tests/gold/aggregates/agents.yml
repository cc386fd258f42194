unit_tests:
  - name: agents_day_counts_work_sessions_and_the_distinct_ids_among_them
    description: The row without a contact is an evaluation. On 5 May the reports have no IVR column.
    model: agg_agent_daily
    given:
      - &agents
        input: ref('int_agent_descriptions')
        rows:
          - {eid: E1, from_date: "2026-01-01", to_date: "2026-05-04", site: North}
          - {eid: E1, from_date: "2026-05-05", to_date: "2999-12-31", site: South}
      - input: ref('int_agent_activity')
        format: csv
        rows: |
          kpi_date,eid,channel,contact_id,conversation_id,customer_id,is_untagged,ivr_selection,is_ivr_reported,has_gladly
          2026-05-04,E1,Chat,k1,c1,u1,false,,true,true
          2026-05-04,E1,Chat,k2,c1,u1,false,,true,true
          2026-05-04,E1,Phone,k3,c2,u1,false,Billing,true,true
          2026-05-04,E1,Phone,k4,,,true,,true,true
          2026-05-04,E1,Chat,,,,,,true,true
          2026-05-05,E1,Chat,,,,,,false,true
    expect:
      format: csv
      rows: |
        site,contact_count,conversation_count,unique_customer_count,untagged_contact_count,chat_count,ivr_entry_count
        North,4,2,1,1,2,1
        South,0,0,0,0,0,

  - name: each_duration_is_averaged_over_the_contacts_that_have_it
    description: Hold is inside handle time already, so AHT is (100 + 20) / 3.
    model: agg_agent_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        format: csv
        rows: |
          kpi_date,eid,contact_id,handle_time,after_contact_time,hold_time,first_response_time
          2026-05-04,E1,k1,70,20,30,
          2026-05-04,E1,k2,30,0,0,
          2026-05-04,E1,k3,0,0,,4.5
          2026-05-04,E1,k4,,,,8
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
    description: A success that is not eligible is no FCR. Payments are averaged per payment.
    model: agg_agent_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        rows:
          - {<<: &gladly_day {kpi_date: "2026-05-04", eid: E1, has_gladly: true}, qa_score: 90}
          - {<<: *gladly_day, qa_score: 75}
          - {<<: *gladly_day, csat_score: 4, is_satisfied: true}
          - {<<: *gladly_day, csat_score: 3, is_satisfied: false}
          - {<<: *gladly_day, is_fcr_eligible: true, is_fcr_success: true, payment_count: 3, payment_amount: 100}
          - {<<: *gladly_day, is_fcr_eligible: true, is_fcr_success: false, payment_count: 1, payment_amount: 0}
          - {<<: *gladly_day, is_fcr_eligible: false, is_fcr_success: true, payment_count: 0, payment_amount: 0}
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

  - name: where_nothing_was_counted_the_count_is_zero_and_the_total_and_average_are_null
    model: agg_agent_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        format: csv
        rows: |
          kpi_date,eid,is_fcr_eligible,payment_count,payment_amount,is_ivr_reported,has_gladly
          2026-05-04,E1,false,0,0,true,true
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
          ivr_entry_count: 0
          }

  - name: sprout_day_counts_replies_and_the_distinct_cases_customers_and_topics_among_them
    description: The rows without a contact are the customers and topics of the cases. They add no contact.
    model: agg_agent_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        rows:
          - <<: &sprout_day {kpi_date: "2026-05-04", eid: E1, has_sprout: true, has_article_hosts: true}
            contact_id: m1
            conversation_id: c1
            first_response_time: 90
            article_link_count: 2
          - {<<: *sprout_day, contact_id: m2, conversation_id: c1, has_no_case: false, article_link_count: 1}
          - {<<: *sprout_day, contact_id: m3, conversation_id: c2, first_response_time: 30, article_link_count: 0}
          - {<<: *sprout_day, contact_id: m4, has_no_case: true, is_untagged: true, article_link_count: 2}
          - {<<: *sprout_day, customer_id: u1}
          - {<<: *sprout_day, customer_id: u1}
          - {<<: *sprout_day, customer_id: u2}
          - {<<: *sprout_day, customer_id: u3}
          - {<<: *sprout_day, tag_id: "1"}
          - {<<: *sprout_day, tag_id: "1"}
          - {<<: *sprout_day, tag_id: "2"}
    expect:
      rows:
        - contact_count: 4
          conversation_count: 2
          no_case_reply_count: 1
          untagged_contact_count: 1
          unique_customer_count: 3
          topic_count: 2
          article_links_sent: 5
          first_response_count: 2
          total_first_response_time: 120
          avg_first_response_time: 60

  - name: what_a_clients_sources_cannot_give_is_null_and_never_zero
    description: Each day stands for a client with one evaluation. They have Gladly, Sprout, and Sprout with a host.
    model: agg_agent_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        format: csv
        rows: |
          kpi_date,eid,qa_score,has_gladly,is_ivr_reported,has_sprout,has_article_hosts
          2026-05-01,E1,90,true,true,false,false
          2026-05-02,E1,90,false,false,true,false
          2026-05-03,E1,90,false,false,true,true
    expect:
      rows:
        - {
          kpi_date: "2026-05-01", no_case_reply_count: null, topic_count: null, article_links_sent: null,
          fcr_eligible_count: 0, fcr_count: 0, chat_count: 0, ivr_entry_count: 0, payment_count: 0
          }
        - {
          kpi_date: "2026-05-02", no_case_reply_count: 0, topic_count: 0, article_links_sent: null,
          fcr_eligible_count: null, fcr_count: null, chat_count: null, ivr_entry_count: null, payment_count: null
          }
        - {
          kpi_date: "2026-05-03", no_case_reply_count: 0, topic_count: 0, article_links_sent: 0,
          fcr_eligible_count: null, fcr_count: null, chat_count: null, ivr_entry_count: null, payment_count: null
          }

  - name: each_channel_of_an_agents_day_has_its_own_row
    model: agg_agent_channel_daily
    given:
      - *agents
      - input: ref('int_agent_activity')
        format: csv
        rows: |
          kpi_date,eid,channel,contact_id,handle_time,qa_score
          2026-05-04,E1,Chat,k1,100,
          2026-05-04,E1,Chat,k2,200,
          2026-05-04,E1,Unknown,,,90
          2026-05-05,E1,Chat,k3,50,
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
      - {input: ref('fct_replies'), rows: []}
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
      - {input: ref('fct_contacts'), rows: [{kpi_date: "2026-05-04", kpi_hour: 9, channel: X, handle_time: 100}]}
      - input: ref('fct_replies')
        format: csv
        rows: |
          kpi_date,kpi_hour,channel,first_response_time
          2026-05-04,9,X,30
          2026-05-04,9,X,
          2026-05-04,9,Instagram,30
          2026-05-05,9,X,
    expect:
      format: csv
      rows: |
        kpi_date,kpi_hour,channel,contact_count,timed_contact_count,total_handle_time,avg_handle_time
        2026-05-04,9,X,3,1,100,100
        2026-05-04,9,Instagram,1,0,,
        2026-05-05,9,X,1,0,,
