unit_tests:
  - name: work_evaluations_responses_and_last_closes_are_all_activity
    description: A close is its last closer's, never the first's.
    model: int_agent_activity
    given:
      - input: source('control', 'batches')
        rows: [{feed: contact_timestamps, column_names: "timestamp,final_ivr_selection"}]
      - {input: ref('fct_work_sessions'), rows: [{kpi_date: "2026-05-01", eid: E1, channel: Phone, handle_time: 60}]}
      - {input: ref('fct_qa_internal'), rows: [{kpi_date: "2026-05-02", eid: E2, channel: Chat, qa_score: 90}]}
      - {input: ref('fct_qa_partner'), rows: [{kpi_date: "2026-05-03", eid: E3, channel: Chat, qa_score: 80}]}
      - {input: ref('fct_csat'), rows: [{kpi_date: "2026-05-04", eid: E4, channel: SMS, csat_score: 5}]}
      - input: ref('fct_conversations')
        format: csv
        rows: |
          eid,last_closer_eid,last_closed_date,last_channel,is_fcr_eligible
          E1,E5,2026-05-05,Email,true
          E1,,2026-05-05,Email,true
      - &no_topics {input: ref('int_active_topics'), rows: []}
      - &gladly {input: "source('control', 'feeds')", rows: [{vendor: gladly}]}
      - &no_lists {input: "source('control', 'lists')", rows: []}
      - &no_replies {input: ref('fct_replies'), rows: []}
      - &no_messages {input: ref('int_messages'), rows: []}
      - &no_case_tags {input: ref('int_case_tags'), rows: []}
    expect:
      format: csv
      rows: |
        kpi_date,eid,channel,handle_time,qa_score,csat_score,is_fcr_eligible,is_ivr_reported,has_gladly,has_sprout
        2026-05-01,E1,Phone,60,,,,true,true,false
        2026-05-02,E2,Chat,,90,,,true,true,false
        2026-05-03,E3,Chat,,80,,,true,true,false
        2026-05-04,E4,SMS,,,5,,true,true,false
        2026-05-05,E5,Email,,,,true,true,true,false

  - name: evaluations_and_closes_do_not_count_as_conversations_customers_or_untagged
    model: int_agent_activity
    given:
      - {input: "source('control', 'batches')", rows: [{feed: contact_timestamps, column_names: timestamp}]}
      - input: ref('int_active_topics')
        rows: [{conversation_id: c1, topic_id: t1}, {conversation_id: c1, topic_id: t2}]
      - input: ref('fct_work_sessions')
        rows:
          - {contact_id: k1, conversation_id: c1, customer_id: u1}
          - {contact_id: k2, conversation_id: c2}
          - {contact_id: k3}
      - {input: ref('fct_qa_internal'), rows: [{conversation_id: c3}]}
      - &no_partner_evaluations {input: ref('fct_qa_partner'), rows: []}
      - &no_responses {input: ref('fct_csat'), rows: []}
      - {input: ref('fct_conversations'), rows: [{conversation_id: c4, customer_id: u4, last_closer_eid: E1}]}
      - *gladly
      - *no_lists
      - *no_replies
      - *no_messages
      - *no_case_tags
    expect:
      format: csv
      rows: |
        activity_kind,contact_id,conversation_id,customer_id,is_untagged,is_ivr_reported
        work_sessions,k1,c1,u1,false,false
        work_sessions,k2,c2,,true,false
        work_sessions,k3,,,true,false
        internal_evaluations,,,,,false
        closes,,,,,false

  - name: reply_is_a_contact_and_brings_its_cases_customers_and_topics
    description: Nobody of ours replied in c9. The only tag on c2 is no topic.
    model: int_agent_activity
    given:
      - &no_batches {input: "source('control', 'batches')", rows: []}
      - &sprout {input: "source('control', 'feeds')", rows: [{vendor: sprout}]}
      - &no_work_sessions {input: ref('fct_work_sessions'), rows: []}
      - &no_conversations {input: ref('fct_conversations'), rows: []}
      - &no_evaluations {input: ref('fct_qa_internal'), rows: []}
      - *no_partner_evaluations
      - *no_responses
      - *no_topics
      - *no_lists
      - input: ref('fct_replies')
        format: csv
        rows: |
          message_id,eid,case_id
          m1,E1,c1
          m2,E2,c2
          m3,E3,
      - input: ref('int_messages')
        format: csv
        rows: |
          case_id,author_id,is_from_brand
          c1,u1,false
          c1,u1,false
          c1,u2,false
          c1,brand,true
          c2,,false
          c9,u3,false
          ,u4,false
      - input: ref('int_case_tags')
        format: csv
        rows: |
          case_id,tag_id,is_topic
          c1,t1,true
          c1,t2,true
          c2,t3,false
          c9,t4,true
    expect:
      format: csv
      rows: |
        activity_kind,eid,contact_id,conversation_id,has_no_case,is_untagged,customer_id,tag_id
        replies,E1,m1,c1,false,false,,
        replies,E2,m2,c2,false,true,,
        replies,E3,m3,,true,true,,
        case_customers,E1,,,,,u1,
        case_customers,E1,,,,,u2,
        case_topics,E1,,,,,,t1
        case_topics,E1,,,,,,t2

  - name: reply_has_a_first_response_and_links_but_no_work_time
    model: int_agent_activity
    given:
      - *no_batches
      - *sprout
      - *no_work_sessions
      - *no_conversations
      - *no_evaluations
      - *no_partner_evaluations
      - *no_responses
      - *no_topics
      - *no_messages
      - *no_case_tags
      - {input: "source('control', 'lists')", rows: [{list_name: article_hosts, item: help.acme.example}]}
      - input: ref('fct_replies')
        rows: [{kpi_date: "2026-05-04", channel: X, first_response_time: 90, article_link_count: 2}]
    expect:
      rows:
        - {
          kpi_date: "2026-05-04", channel: X, first_response_time: 90, article_link_count: 2,
          handle_time: null, after_contact_time: null, hold_time: null,
          has_gladly: false, is_ivr_reported: false, has_sprout: true, has_article_hosts: true
          }

  - name: only_active_topics_share_a_conversation
    model: int_active_topics
    given:
      - input: ref('fct_conversation_topics')
        format: csv
        rows: |
          conversation_id,topic_id,is_active
          c1,t1,true
          c1,t2,true
          c1,t3,false
          c2,t1,true
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,topic_count
        c1,t1,2
        c1,t2,2
        c2,t1,1
