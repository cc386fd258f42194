unit_tests:
  - name: first_response_runs_from_a_cases_first_inbound_message_to_its_first_agent_reply
    description: >
      In c2 the client's own agent answers first. In c3 a reply typed on the network comes first, which is no agent
      reply. In c4 we write before the customer does, and int_work_sessions drops that negative time. c5 has no inbound
      message.
    model: stg_sprout__work_sessions
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: topic_tags, item: Billing}]}
      - {input: ref('messages'), rows: []}
      - input: ref('int_messages')
        format: csv
        rows: |
          message_id,case_id,sent_at,is_from_brand,exclusion_reason
          in1,c1,2026-05-04 12:00:00,false,
          in1_again,c1,2026-05-04 12:01:00,false,
          first,c1,2026-05-05 12:00:30.5,true,
          second,c1,2026-05-05 12:05:00,true,
          undated,c1,,true,unreadable
          in2,c2,2026-05-04 12:00:00,false,
          theirs,c2,2026-05-04 12:01:00,true,
          after_theirs,c2,2026-05-04 12:02:00,true,
          in3,c3,2026-05-04 12:00:00,false,
          on_network,c3,2026-05-04 12:01:00,true,no_agent
          after_network,c3,2026-05-04 12:02:00,true,
          outreach,c4,2026-05-04 11:00:00,true,
          in4,c4,2026-05-04 12:00:00,false,
          after_outreach,c4,2026-05-04 12:02:00,true,
          no_inbound,c5,2026-05-04 12:00:00,true,
          in6,c6,2026-05-04 12:00:00,false,
          at_once,c6,2026-05-04 12:00:00,true,
          in_no_case,,2026-05-04 12:00:00,false,
          no_case,,2026-05-04 12:01:00,true,
          marketing,,2026-05-04 12:00:00,true,not_a_reply
    expect:
      format: csv
      rows: |
        contact_id,first_response_time,exclusion_reason
        first,86430.5,
        second,,
        undated,,unreadable
        theirs,60,
        after_theirs,,
        on_network,,no_agent
        after_network,120,
        outreach,-3600,
        after_outreach,,
        no_inbound,,
        at_once,0,
        no_case,,
        marketing,,not_a_reply

  - name: article_links_are_a_replys_distinct_links_to_exactly_a_listed_host
    description: Punctuation after a link is the sentence's. The earlier version of m6 is not the one in use.
    model: stg_sprout__work_sessions
    given:
      - input: source('control', 'lists')
        rows: [{list_name: article_hosts, item: help.example}, {list_name: article_hosts, item: faq.example}]
      - input: ref('int_messages')
        format: csv
        rows: |
          row_key,message_id,sent_at,is_from_brand
          two,m1,2026-05-04,true
          repeated,m2,2026-05-04,true
          punctuated,m3,2026-05-04,true
          other_hosts,m4,2026-05-04,true
          clickthrough,m5,2026-05-04,true
          no_text,m6,2026-05-04,true
      - input: ref('messages')
        format: csv
        rows: |
          record_hash,guid,internal_sent_by_id,text,clickthrough_link_long
          two,m1,s1,See https://help.example/a and HTTP://FAQ.example,
          repeated,m2,s1,https://help.example/a https://help.example/a,https://help.example/a
          punctuated,m3,s1,"https://faq.example, (https://faq.example). https://faq.example! https://faq.example?",
          other_hosts,m4,s1,https://my.help.example https://help.example.test https://shop.example/help.example,
          clickthrough,m5,s1,,https://help.example/a
          earlier,m6,s1,https://help.example/a,
          no_text,m6,s1,,
    expect:
      format: csv
      rows: |
        contact_id,article_link_count
        m1,2
        m2,1
        m3,1
        m4,0
        m5,1
        m6,0

  - name: reply_is_a_work_session_of_its_senders_email_with_no_link_count_unless_a_host_is_listed
    model: stg_sprout__work_sessions
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: topic_tags, item: help.example}]}
      - input: ref('int_messages')
        format: csv
        rows: |
          row_key,message_id,case_id,sent_at,network,is_from_brand,agent_email
          r1,m1,c1,2026-05-04 12:00,TWITTER,true,a@xo.example
      - {input: ref('messages'), rows: [{record_hash: r1, internal_sent_by_id: s1, text: "https://help.example/a"}]}
    expect:
      format: csv
      rows: |
        contact_id,conversation_id,ended_at,channel_as_typed,agent_id,agent_named_by,article_link_count
        m1,c1,2026-05-04 12:00,TWITTER,a@xo.example,email,

  - name: cases_customers_are_the_authors_of_its_inbound_messages
    model: stg_sprout__participants
    given:
      - input: ref('int_messages')
        format: csv
        rows: |
          case_id,author_id,is_from_brand
          c1,u1,false
          c1,u2,false
          c1,brand,true
          c2,,false
          ,u4,false
    expect:
      rows: [{conversation_id: c1, customer_id: u1}, {conversation_id: c1, customer_id: u2}]

  - name: replies_are_cases_work_and_their_links_are_known_once_a_host_is_listed
    model: stg_sprout__capabilities
    given:
      - {input: "source('control', 'feeds')", rows: [{feed: messages}]}
      - input: source('control', 'lists')
        rows: [{list_name: article_hosts, item: help.example}, {list_name: topic_tags, item: Billing}]
    expect:
      rows: [{capability: cases}, {capability: links}, {capability: article_links}]
