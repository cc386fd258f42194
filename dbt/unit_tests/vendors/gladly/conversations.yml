unit_tests:
  - name: conversation_is_the_latest_extraction_else_the_file_with_most_closes_and_reopenings
    model: stg_gladly__conversations
    given:
      - &all_columns {input: "source('control', 'batches')", rows: []}
      - input: ref('conversations')
        format: csv
        rows: |
          source_file,conversation_id,source_kind,batch_id,times_closed,times_reopened,record_hash
          ,api,api,1,2,1,loser
          ,api,api,2,1,0,winner
          c.csv,api,file,3,3,2,loser
          a.csv,reopened,file,1,1,1,winner
          b.csv,reopened,file,2,1,0,loser
          a.csv,blank,file,1,1,,winner
          b.csv,blank,file,2,0,0,loser
          a.csv,tied,file,1,0,0,loser
          b.csv,tied,file,2,,,winner
    expect:
      format: csv
      rows: |
        conversation_id,row_key
        api,winner
        reopened,winner
        blank,winner
        tied,winner

  - name: export_row_that_is_merged_or_unreadable_says_so_and_blank_flags_are_false
    model: stg_gladly__conversations
    given:
      - *all_columns
      - input: ref('conversations')
        format: csv
        rows: |
          batch_id,conversation_id,status,last_closed_at,is_fcr_eligible,unreadable_values
          1,reopened,OPEN,2026-05-04,true,
          1,by_status,MERGED,2026-05-04,,
          1,bad_flag,CLOSED,2026-05-04,,is_fcr_success is maybe
          1,bad_close,CLOSED,,,last_closed_at is soon
          1,,CLOSED,2026-05-04,,
    expect:
      format: csv
      rows: |
        conversation_id,is_fcr_eligible,is_fcr_success,payment_amount,exclusion_reason
        reopened,true,false,0,
        by_status,false,false,0,merged
        bad_flag,false,false,0,
        bad_close,false,false,0,unreadable
        ,false,false,0,unreadable

  - name: amount_with_no_completed_payment_is_dropped_and_reported
    model: stg_gladly__conversations
    given:
      - *all_columns
      - input: ref('conversations')
        format: csv
        rows: |
          batch_id,conversation_id,payment_requests_completed,payment_amount_completed_usd
          1,paid,2,50.25
          1,blank_amount,1,
          1,nothing,0,0
          1,none_completed,0,40
          1,blank_count,,40
    expect:
      format: csv
      rows: |
        conversation_id,payment_count,payment_amount,unreadable_values
        paid,2,50.25,
        blank_amount,1,0,
        nothing,0,0,
        none_completed,0,0,payment_amount_completed_usd has no completed payment
        blank_count,0,0,payment_amount_completed_usd has no completed payment

  - name: conversation_is_stale_when_its_export_row_lacks_a_close_or_reopening
    description: >
      The two reports may differ by a minute on one close. An absorbed conversation's closes are not its survivor's.
    model: int_stale_conversations
    given:
      - &export_read {input: "source('control', 'feeds')", rows: [{feed: conversations}]}
      - *all_columns
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - {input: ref('conversation_timestamps'), rows: []}
      - input: ref('int_merges')
        rows: [{id_kind: conversation, absorbed_id: absorbed, survivor_id: survivor, is_on_cycle: false}]
      - input: ref('int_conversations')
        format: csv
        rows: |
          conversation_id,row_key,last_closed_at,is_merged
          current,reopened_once,2026-05-04 12:00,false
          closed,never_closed,,false
          reopened,closed_once,2026-05-04 12:00,false
          rounded,closed_once,2026-05-04 12:00,false
          closed_later,closed_once,2026-05-04 12:00,false
          ahead,closed_twice,2026-05-05 12:00,false
          merged,never_closed,,true
          survivor,never_closed,,false
      - input: ref('conversations')
        format: csv
        rows: |
          record_hash,times_closed,times_reopened
          never_closed,0,0
          closed_once,1,0
          reopened_once,1,1
          closed_twice,2,1
      - input: ref('stg_gladly__conversation_events')
        format: csv
        rows: |
          conversation_id,event_at,event_kind
          current,2026-05-04 12:00:00,closed
          current,2026-05-04 13:00:00,reopened
          current,2026-05-04 14:00:00,topic_added
          closed,2026-05-04 12:00:00,closed
          reopened,2026-05-04 12:00:00,closed
          reopened,2026-05-04 13:00:00,reopened
          rounded,2026-05-04 12:01:00,closed
          closed_later,2026-05-04 12:01:01,closed
          ahead,2026-05-04 12:00:00,closed
          merged,2026-05-04 12:00:00,closed
          absorbed,2026-05-04 12:00:00,closed
    expect:
      format: csv
      rows: |
        conversation_id,last_changed_at
        closed,2026-05-04 12:00:00
        reopened,2026-05-04 13:00:00
        closed_later,2026-05-04 12:01:01

  - name: stale_conversation_gives_its_local_creation_day_where_that_is_known
    description: Midnight in Chicago is 05:00 UTC. Only c1 has an export row.
    model: int_stale_conversations
    given:
      - *export_read
      - *all_columns
      - *settings
      - {input: ref('int_merges'), rows: []}
      - {input: ref('conversations'), rows: [{record_hash: h1}]}
      - {input: ref('int_conversations'), rows: [{conversation_id: c1, row_key: h1, created_at: "2026-04-02 04:59"}]}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          conversation_id,timestamp,event_type
          c2,2026-04-02 05:00,CONVERSATION/CREATED
          c3,2026-04-02 05:00,CONVERSATION/TOPIC_ADDED
      - input: ref('stg_gladly__conversation_events')
        format: csv
        rows: |
          conversation_id,event_at,event_kind
          c1,2026-05-05 04:59,closed
          c2,2026-05-05 05:00,closed
          c3,2026-05-05 05:00,reopened
    expect:
      format: csv
      rows: |
        conversation_id,created_date,kpi_date
        c1,2026-04-01,2026-05-04
        c2,2026-04-02,2026-05-05
        c3,,2026-05-05

  - name: export_without_a_column_gives_null_and_its_latest_close_wins
    description: Batch 1 has every column, and batch 2 only one of each pair.
    model: stg_gladly__conversations
    given:
      - &fewer_columns
        input: source('control', 'batches')
        rows:
          - feed: conversations
            batch_id: 1
            column_names: is_fcr_eligible is_fcr_success payment_amount_completed_usd payment_requests_completed times_closed times_reopened
          - {feed: conversations, batch_id: 2, column_names: is_fcr_eligible payment_amount_completed_usd}
      - input: ref('conversations')
        format: csv
        rows: |
          source_file,batch_id,conversation_id,last_closed_at,times_closed,is_fcr_eligible,payment_amount_completed_usd
          a,1,closed_again,2026-05-04,1,true,
          b,2,closed_again,2026-05-05,,true,40
          a,1,stale_file,2026-05-05,2,true,
          b,2,stale_file,2026-05-04,,true,40
    expect:
      format: csv
      rows: |
        conversation_id,batch_id,is_fcr_eligible,is_fcr_success,payment_count,payment_amount,unreadable_values
        closed_again,2,,,,,
        stale_file,1,true,false,0,0,

  - name: export_without_counts_is_stale_only_by_its_last_close
    model: int_stale_conversations
    given:
      - *settings
      - *export_read
      - *fewer_columns
      - {input: ref('int_merges'), rows: []}
      - {input: ref('conversation_timestamps'), rows: []}
      - {input: ref('conversations'), rows: [{record_hash: h1, batch_id: 2}]}
      - input: ref('int_conversations')
        rows:
          - {conversation_id: current, row_key: h1, last_closed_at: "2026-05-04 12:00"}
          - {conversation_id: closed_since, row_key: h1}
      - input: ref('stg_gladly__conversation_events')
        format: csv
        rows: |
          conversation_id,event_at,event_kind
          current,2026-05-04 11:00,reopened
          current,2026-05-04 12:00,closed
          closed_since,2026-05-04 12:00,closed
    expect:
      rows: [{conversation_id: closed_since}]
