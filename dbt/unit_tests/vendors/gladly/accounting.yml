unit_tests:
  - name: unusable_event_is_listed
    model: stg_gladly__listed_rows
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &agents {input: ref('agents'), rows: [{id: a1}, {id: a2}]}
      - &inboxes {input: ref('inboxes'), rows: [{id: i1}]}
      - &topics {input: ref('topics'), rows: [{id: t1}]}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          source_row,timestamp,event_type,conversation_id
          2,2026-05-04,CONVERSATION/CLOSED,c1
          3,,CONVERSATION/CLOSED,c1
          4,2026-05-04,CONVERSATION/TOPIC_ADDED,c1
      - input: ref('contact_timestamps')
        rows: [{source_row: 5, timestamp: "2026-05-04", event_type: CONTACT/HOLD_STARTED}]
    expect:
      format: csv
      rows: |
        feed,source_row,exclusion_reason,unreadable_values
        conversation_timestamps,3,unreadable,timestamp is blank
        conversation_timestamps,4,unreadable,topic_id is blank
        contact_timestamps,5,unreadable,contact_id is blank

  - name: gladlys_rows_are_counted_on_their_local_day
    description: Midnight in Chicago is 05:00 UTC. A work session is dated by its end, or while open by its start.
    model: stg_gladly__silver_counts
    given:
      - *settings
      - *agents
      - *inboxes
      - *topics
      - input: ref('work_sessions')
        format: csv
        rows: |
          contact_session_created_at,contact_session_ended_at,batch_id
          2026-05-01 12:00,2026-05-04 12:00,2
          2026-05-01 12:00,2026-05-05 04:59:59,1
          2026-05-05 05:00,,3
          ,,4
      - input: ref('conversations')
        rows: [{created_at: "2026-05-01 12:00", last_closed_at: "2026-05-04 12:00", batch_id: 1}]
      - {input: ref('conversation_timestamps'), rows: [{timestamp: "2026-05-02 12:00", batch_id: 2}]}
      - {input: ref('contact_timestamps'), rows: [{timestamp: "2026-05-03 12:00", batch_id: 3}]}
      - {input: ref('agent_durations'), rows: []}
    expect:
      format: csv
      rows: |
        feed,kpi_date,row_count,latest_batch_id
        work_sessions,2026-05-04,2,2
        work_sessions,2026-05-05,1,3
        work_sessions,,1,4
        conversations,2026-05-01,1,1
        conversation_timestamps,2026-05-02,1,2
        contact_timestamps,2026-05-03,1,3
        agents,,2,
        inboxes,,1,
        topics,,1,

  - name: older_versions_and_events_that_gold_does_not_need_are_steps
    description: >
      k1 has an older version, and Gold also holds a log's call. The events are a close, an addition seen again through
      a merge, one on a conversation that is not ours, and an unreadable one. c1 has no export row.
    model: stg_gladly__feed_steps
    given:
      - {input: ref('conversations'), rows: []}
      - {input: ref('int_conversations'), rows: []}
      - {input: ref('contact_timestamps'), rows: []}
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
          feed,contact_id,agent_id,conversation_id
          work_sessions,k1,a1,c1
          work_sessions,k1,a2,c1
          calls,calls:1,a1,calls:1
      - input: ref('stg_gladly__listed_rows')
        rows: [{feed: conversation_timestamps, exclusion_reason: unreadable, row_key: e5}]
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          record_hash,event_type,conversation_id,topic_id,timestamp
          e1,CONVERSATION/CLOSED,c1,,2026-05-04
          e2,CONVERSATION/TOPIC_ADDED,c1,t1,2026-05-04
          e3,CONVERSATION/TOPIC_ADDED,c0,t1,2026-05-04
          e4,CONVERSATION/TOPIC_ADDED,c2,t1,2026-05-04
          e5,CONVERSATION/TOPIC_ADDED,c1,,2026-05-04
      - {input: ref('int_merges'), rows: [{id_kind: conversation, absorbed_id: c0, survivor_id: c1}]}
      - {input: ref('fct_conversations'), rows: &both [{conversation_id: c1}, {conversation_id: "calls:1"}]}
      - {input: ref('fct_conversation_topics'), rows: *both}
    expect:
      format: csv
      rows: |
        feed,step,row_count
        work_sessions,older_version,1
        work_sessions,in_gold,2
        conversation_timestamps,not_ours,1
        conversation_timestamps,other_event,1
        conversation_timestamps,same_event,1
        conversation_timestamps,in_gold,1
        conversations,named_elsewhere,1
        conversations,in_gold,1
        contact_timestamps,other_event,0
        contact_timestamps,in_gold,0
