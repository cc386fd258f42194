unit_tests:
  - name: reply_is_a_work_session_of_ours_from_a_feed_of_cases
    model: fct_replies
    given:
      - input: ref('int_capabilities')
        rows: [{feed: messages, capability: cases}, {feed: work_sessions, capability: chats}]
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          feed,contact_id,conversation_id,eid,first_response_time,article_link_count,exclusion_reason
          messages,m1,c1,E1,90,2,
          messages,theirs,c2,,60,0,not_on_roster
          work_sessions,k1,c3,E1,30,,
    expect:
      rows: [{message_id: m1, case_id: c1, eid: E1, first_response_time: 90, article_link_count: 2}]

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
      - input: ref('fct_conversations')
        format: csv
        rows: |
          conversation_id,status,created_at,last_closed_at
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
