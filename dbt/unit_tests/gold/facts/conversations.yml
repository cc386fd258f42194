unit_tests:
  - name: conversation_is_ours_when_we_worked_it_or_closed_it_last
    model: fct_conversations
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &no_events {input: ref('int_conversation_events'), rows: []}
      - &no_roster {input: ref('int_roster_matches'), rows: []}
      - input: ref('fct_work_sessions')
        rows: [{conversation_id: worked}, {conversation_id: no_export}, {conversation_id: worked_merged}, {eid: E1}]
      - input: ref('int_conversations')
        format: csv
        rows: |
          conversation_id,last_closer_eid,is_merged,last_channel,is_fcr_eligible
          worked,,false,Chat,false
          closed,E1,false,Email,true
          theirs,,false,Chat,true
          closed_merged,E1,true,Chat,true
          worked_merged,E1,true,Chat,true
    expect:
      format: csv
      rows: |
        conversation_id,last_channel,is_fcr_eligible
        worked,Chat,false
        closed,Email,true
        no_export,,
        worked_merged,,

  - name: customer_comes_from_the_export_row_else_the_latest_ended_work_session
    model: fct_conversations
    given:
      - *settings
      - *no_events
      - *no_roster
      - input: ref('int_conversations')
        rows:
          - {conversation_id: exported, customer_id: u1, is_merged: false}
          - {conversation_id: exported_blank, customer_id: null, is_merged: false}
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          conversation_id,contact_id,ended_at,customer_id
          exported,k1,2026-05-04,u2
          exported_blank,k2,2026-05-04,u2
          latest,k3,2026-05-05,u3
          latest,k4,2026-05-04,u4
          tied,k5,2026-05-04,u6
          tied,k6,2026-05-04,u5
    expect:
      format: csv
      rows: |
        conversation_id,customer_id
        exported,u1
        exported_blank,
        latest,u3
        tied,u5

  - name: conversation_is_credited_to_its_first_closer_only_if_ours_that_day
    description: Midnight in Chicago is 05:00 UTC.
    model: fct_conversations
    given:
      - *settings
      - {input: ref('int_conversations'), rows: []}
      - input: ref('int_roster_matches')
        rows:
          - {match_on: agent_id, match_value: a1, from_date: "2026-05-04", to_date: "2026-05-04", eid: E1}
          - {match_on: agent_id, match_value: a2, from_date: "2026-05-04", to_date: "2026-05-04", eid: E2}
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          conversation_id
          first
          tied
          rule
          theirs
          last_minute
          too_late
      - input: ref('int_conversation_events')
        format: csv
        rows: |
          conversation_id,event_at,event_kind,is_by_agent,initiator_id
          first,2026-05-04 11:00,topic_added,true,a2
          first,2026-05-04 12:00,closed,true,a1
          first,2026-05-04 13:00,closed,true,a2
          tied,2026-05-04 12:00,closed,true,a1
          tied,2026-05-04 12:00,closed,true,a2
          rule,2026-05-04 12:00,closed,false,a1
          rule,2026-05-04 13:00,closed,true,a1
          theirs,2026-05-04 12:00,closed,true,a9
          theirs,2026-05-04 13:00,closed,true,a1
          last_minute,2026-05-05 04:59,closed,true,a1
          too_late,2026-05-05 05:00,closed,true,a1
    expect:
      format: csv
      rows: |
        conversation_id,eid
        first,E1
        tied,E2
        rule,
        theirs,
        last_minute,E1
        too_late,

  - name: only_a_topics_latest_addition_is_active_and_only_until_it_is_removed
    description: Two agents add t1 at the same instant. c9 is not ours.
    model: fct_conversation_topics
    given:
      - {input: ref('fct_conversations'), rows: [{conversation_id: c1}, {conversation_id: c2}]}
      - {input: ref('dim_topic'), rows: [{topic_id: t1, topic_name: Returns}]}
      - input: ref('int_conversation_events')
        format: csv
        rows: |
          conversation_id,topic_id,event_at,event_kind,initiator_id
          c1,t1,2026-05-04,topic_added,a1
          c1,t1,2026-05-04,topic_added,a2
          c2,t1,2026-05-04,topic_added,a1
          c2,t1,2026-05-05,topic_removed,a1
          c9,t1,2026-05-04,topic_added,a1
          c1,same_instant,2026-05-04,topic_added,a1
          c1,same_instant,2026-05-04,topic_removed,a1
          c1,added_again,2026-05-04,topic_added,a1
          c1,added_again,2026-05-05,topic_removed,a1
          c1,added_again,2026-05-06,topic_added,a1
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,topic_name,added_at,is_active
        c1,t1,Returns,2026-05-04,true
        c2,t1,Returns,2026-05-04,false
        c1,same_instant,,2026-05-04,false
        c1,added_again,,2026-05-04,false
        c1,added_again,,2026-05-06,true

  - name: conversation_takes_its_first_sessions_inbox_and_counts_once_under_a_parent
    model: fct_topic_links
    given:
      - {input: ref('fct_conversations'), rows: [{conversation_id: c1}, {conversation_id: c2}, {conversation_id: s1}]}
      - input: ref('fct_work_sessions')
        rows:
          - {conversation_id: c1, inbox_id: later, started_at: "2026-05-04 11:00:00"}
          - {conversation_id: c1, inbox_id: first, started_at: "2026-05-04 10:00:00"}
      - input: ref('int_active_topics')
        rows:
          - {conversation_id: c1, topic_id: t1, topic_count: 3}
          - {conversation_id: c1, topic_id: t2, topic_count: 3}
          - {conversation_id: c1, topic_id: t3, topic_count: 3}
          - {conversation_id: s1, topic_id: label, topic_count: 1}
      - input: ref('dim_topic_tree')
        format: csv
        rows: |
          topic_id,parent_topic
          t1,Order
          t2,Return
          t3,Return
          label,Billing
          (Untagged),(Untagged)
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,inbox_id,topic_count,is_first_topic,is_first_of_parent
        c1,t1,first,3,true,true
        c1,t2,first,3,false,true
        c1,t3,first,3,false,false
        c2,(Untagged),,1,true,true
        s1,label,,1,true,true
