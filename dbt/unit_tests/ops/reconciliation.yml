unit_tests:
  - name: each_feed_steps_from_landed_to_gold_and_a_lost_row_is_the_remainder
    description: >
      Sessions: of 7 landed, 2 repeat, one is an older version, one is open, and one is lost without a reason.
      The sheet's first snapshot, and a row that counts though untagged, make no step. One row is carried.
    model: int_reconciliation_steps
    overrides:
      macros:
        declared_staging: {feed_steps: [stg_gladly__feed_steps, stg_sheets__feed_steps, stg_sprout__feed_steps]}
    given:
      - {input: ref('int_time_rows'), rows: []}
      - {input: ref('fct_time_spans'), rows: []}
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
      - input: ref('int_silver_counts')
        format: csv
        rows: |
          feed,row_count
          work_sessions,3
          work_sessions,2
          csat,3
          conversation_timestamps,5
          cases,4
          tags,1
          targets,3
      - input: ref('fct_excluded_records')
        format: csv
        rows: |
          feed,reason,is_counted,row_key
          work_sessions,still_open,false,h4
          csat,bad_score,false,r2
          csat,duplicate,false,r3
          csat,untagged,true,r4
          conversation_timestamps,unreadable,false,e5
          cases,unreadable,false,x4
      - {input: ref('int_scored_rows'), rows: [{feed: csat, is_carried: false}, {feed: csat, is_carried: true}]}
      - input: ref('stg_gladly__feed_steps')
        format: csv
        rows: |
          feed,step,row_count
          work_sessions,older_version,1
          work_sessions,in_gold,2
          conversation_timestamps,not_ours,1
          conversation_timestamps,other_event,1
          conversation_timestamps,same_event,1
          conversation_timestamps,in_gold,1
          conversations,in_gold,0
      - input: ref('stg_sheets__feed_steps')
        format: csv
        rows: |
          feed,step,row_count
          targets,scoped,2
          targets,in_gold,1
          csat,in_gold,2
          qa,in_gold,0
      - input: ref('stg_sprout__feed_steps')
        format: csv
        rows: |
          feed,step,row_count
          cases,older_version,1
          cases,not_ours,1
          cases,named_elsewhere,1
          cases,in_gold,2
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
