unit_tests:
  - name: each_feed_steps_from_landed_to_gold_and_a_lost_row_is_the_remainder
    description: >
      Sessions: of 7 landed, 2 repeat, k1 has an older version, k2 is open, and k3 is lost without a reason.
      The sheet's first snapshot, and a row that counts though untagged, make no step. One row is carried.
      Events: a close, an addition seen again through a merge, and one on a conversation that is not ours.
      Cases: x1 has two versions, x2 has no reply of ours, one has no id, and x3 is known from its reply alone.
    model: int_reconciliation_steps
    given:
      - input: source('control', 'feeds')
        format: csv
        rows: |
          feed,is_dated
          work_sessions,true
          csat,false
          conversation_timestamps,true
          cases,true
          tags,false
          qa,false
          targets,false
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id,row_count
          work_sessions,1,4
          work_sessions,2,3
          csat,1,9
          csat,2,3
          conversation_timestamps,1,5
          cases,1,4
          tags,1,1
          targets,1,3
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_id,agent_id,record_hash
          k1,a1,h1
          k1,a1,h2
          k1,a2,h3
          k2,a1,h4
          k3,a1,h5
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          contact_id,agent_id
          k1,a1
          k1,a2
      - input: ref('fct_excluded_records')
        format: csv
        rows: |
          feed,reason,is_counted,row_key
          work_sessions,still_open,false,h4
          csat,bad_score,false,r2
          csat,duplicate,false,r3
          csat,untagged,true,r4
          conversation_timestamps,unreadable,false,e5
      - {input: ref('fct_csat'), rows: [{source_row: 4}, {source_row: 9}]}
      - {input: ref('int_scored_rows'), rows: [{feed: csat, is_carried: false}, {feed: csat, is_carried: true}]}
      - input: ref('int_target_rows')
        rows: [{channel: Chat}, {line_of_business: Retail}, {metric: qa}]
      - {input: ref('dim_target'), rows: [{metric: qa}]}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          record_hash,event_type,conversation_id,topic_id,timestamp
          e1,CONVERSATION/CLOSED,c1,,2026-05-04
          e2,CONVERSATION/TOPIC_ADDED,c1,t1,2026-05-04
          e3,CONVERSATION/TOPIC_ADDED,c0,t1,2026-05-04
          e4,CONVERSATION/TOPIC_ADDED,c2,t1,2026-05-04
          e5,CONVERSATION/TOPIC_ADDED,c1,,2026-05-04
      - input: ref('int_merges')
        format: csv
        rows: |
          id_kind,absorbed_id,survivor_id
          conversation,c0,c1
      - input: ref('fct_conversations')
        format: csv
        rows: |
          conversation_id
          c1
      - input: ref('fct_conversation_topics')
        format: csv
        rows: |
          conversation_id
          c1
      - input: ref('cases')
        format: csv
        rows: |
          case_id,record_hash
          x1,h1
          x1,h2
          x2,h3
          ,h4
      - input: ref('int_cases')
        format: csv
        rows: |
          case_id
          x1
          x2
      - input: ref('fct_replies')
        format: csv
        rows: |
          case_id
          x1
          x3
      - input: ref('fct_cases')
        format: csv
        rows: |
          case_id
          x1
          x3
      - input: ref('tags')
        format: csv
        rows: |
          tag_id,valid_to_batch_id
          g1,
          g0,1
      - {input: ref('conversations'), rows: []}
      - {input: ref('contact_timestamps'), rows: []}
      - {input: ref('messages'), rows: []}
      - {input: ref('agents'), rows: []}
      - {input: ref('topics'), rows: []}
      - {input: ref('inboxes'), rows: []}
      - {input: ref('users'), rows: []}
      - {input: ref('int_messages'), rows: []}
      - {input: ref('int_conversations'), rows: []}
      - {input: ref('int_work_sessions'), rows: []}
      - {input: ref('int_inbox_rows'), rows: []}
      - {input: ref('fct_qa_internal'), rows: []}
      - {input: ref('fct_qa_partner'), rows: []}
      - {input: ref('dim_inbox'), rows: []}
    expect:
      format: csv
      rows: |
        feed,step_number,step,row_count
        work_sessions,1,landed,7
        work_sessions,2,repeated,-2
        work_sessions,3,older_version,-1
        work_sessions,4,still_open,-1
        work_sessions,5,in_gold,2
        work_sessions,6,remainder,1
        csat,1,landed,3
        csat,2,carried,1
        csat,3,bad_score,-1
        csat,4,duplicate,-1
        csat,5,in_gold,2
        csat,6,remainder,0
        targets,1,landed,3
        targets,2,scoped,-2
        targets,3,in_gold,1
        targets,4,remainder,0
        conversation_timestamps,1,landed,5
        conversation_timestamps,2,unreadable,-1
        conversation_timestamps,3,not_ours,-1
        conversation_timestamps,4,other_event,-1
        conversation_timestamps,5,same_event,-1
        conversation_timestamps,6,in_gold,1
        conversation_timestamps,7,remainder,0
        cases,1,landed,4
        cases,2,older_version,-1
        cases,3,unreadable,-1
        cases,4,not_ours,-1
        cases,5,named_elsewhere,1
        cases,6,in_gold,2
        cases,7,remainder,0
        tags,1,landed,1
        tags,2,lookup_only,-1
        tags,3,in_gold,0
        tags,4,remainder,0
        qa,1,landed,0
        qa,2,in_gold,0
        qa,3,remainder,0
