unit_tests:
  - name: first_response_runs_from_a_cases_first_inbound_message_to_its_first_agent_reply
    description: >
      In c2 the client's own agent answers first. In c3 a reply typed on the network comes first, which is no agent
      reply. In c4 we write before the customer does, and c5 has no inbound message.
    model: fct_replies
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: topic_tags, item: Billing}]}
      - {input: ref('messages'), rows: []}
      - input: ref('int_messages')
        format: csv
        rows: |
          message_id,case_id,sent_at,is_from_brand,is_agent_reply,eid
          in1,c1,2026-05-04 12:00:00,false,false,
          in1_again,c1,2026-05-04 12:01:00,false,false,
          first,c1,2026-05-05 12:00:30.5,true,true,E1
          second,c1,2026-05-05 12:05:00,true,true,E2
          undated,c1,,true,true,
          in2,c2,2026-05-04 12:00:00,false,false,
          theirs,c2,2026-05-04 12:01:00,true,true,
          after_theirs,c2,2026-05-04 12:02:00,true,true,E1
          in3,c3,2026-05-04 12:00:00,false,false,
          on_network,c3,2026-05-04 12:01:00,true,false,
          after_network,c3,2026-05-04 12:02:00,true,true,E1
          outreach,c4,2026-05-04 11:00:00,true,true,E1
          in4,c4,2026-05-04 12:00:00,false,false,
          after_outreach,c4,2026-05-04 12:02:00,true,true,E1
          no_inbound,c5,2026-05-04 12:00:00,true,true,E1
          in6,c6,2026-05-04 12:00:00,false,false,
          at_once,c6,2026-05-04 12:00:00,true,true,E1
          in_no_case,,2026-05-04 12:00:00,false,false,
          no_case,,2026-05-04 12:01:00,true,true,E1
          marketing,,2026-05-04 12:00:00,true,false,E1
    expect:
      format: csv
      rows: |
        message_id,eid,first_response_time
        first,E1,86430.5
        second,E2,
        after_theirs,E1,
        after_network,E1,120
        outreach,E1,
        after_outreach,E1,
        no_inbound,E1,
        at_once,E1,0
        no_case,E1,

  - name: article_links_are_a_replys_distinct_links_to_exactly_a_listed_host
    description: Punctuation after a link is the sentence's. The earlier version of m6 is not the one in use.
    model: fct_replies
    given:
      - input: source('control', 'lists')
        rows: [{list_name: article_hosts, item: help.example}, {list_name: article_hosts, item: faq.example}]
      - input: ref('int_messages')
        format: csv
        rows: |
          record_hash,message_id,sent_at,is_agent_reply,eid
          two,m1,2026-05-04,true,E1
          repeated,m2,2026-05-04,true,E1
          punctuated,m3,2026-05-04,true,E1
          other_hosts,m4,2026-05-04,true,E1
          clickthrough,m5,2026-05-04,true,E1
          no_text,m6,2026-05-04,true,E1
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
        message_id,article_link_count
        m1,2
        m2,1
        m3,1
        m4,0
        m5,1
        m6,0

  - name: article_links_are_null_when_the_client_lists_no_host
    model: fct_replies
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: topic_tags, item: help.example}]}
      - input: ref('int_messages')
        rows: [{record_hash: r1, message_id: m1, sent_at: "2026-05-04", is_agent_reply: true, eid: E1}]
      - {input: ref('messages'), rows: [{record_hash: r1, internal_sent_by_id: s1, text: "https://help.example/a"}]}
    expect:
      rows: [{message_id: m1, article_link_count: null}]

  - name: case_is_ours_when_we_replied_and_has_a_resolution_time_only_while_closed
    model: fct_cases
    given:
      - input: ref('fct_replies')
        rows:
          - {case_id: closed}
          - {case_id: closed}
          - {case_id: reopened}
          - {case_id: negative}
          - {case_id: unread}
          - {case_id: null}
      - input: ref('int_cases')
        format: csv
        rows: |
          case_id,status,created_at,last_closed_at
          closed,CLOSED,2026-05-04 12:00:00,2026-05-05 12:00:30.5
          reopened,OPEN,2026-05-04 12:00:00,2026-05-04 13:00:00
          negative,CLOSED,2026-05-04 12:00:00,2026-05-04 11:59:59
          theirs,CLOSED,2026-05-04 12:00:00,2026-05-04 13:00:00
    expect:
      format: csv
      rows: |
        case_id,status,resolution_time
        closed,CLOSED,86430.5
        reopened,OPEN,
        negative,CLOSED,
        unread,,
