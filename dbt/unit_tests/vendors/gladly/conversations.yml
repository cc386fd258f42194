unit_tests:
  - name: conversation_is_the_latest_extraction_else_the_file_with_most_closes_and_reopenings
    model: int_conversations
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &no_merges {input: ref('int_merges'), rows: []}
      - &no_channels {input: ref('int_channels'), rows: []}
      - &no_roster {input: ref('int_roster_matches'), rows: []}
      - input: ref('conversations')
        format: csv
        rows: |
          conversation_id,source_kind,batch_id,times_closed,times_reopened,record_hash
          api,api,1,2,1,loser
          api,api,2,1,0,winner
          api,file,3,3,2,loser
          reopened,file,1,1,1,winner
          reopened,file,2,1,0,loser
          blank,file,1,1,,winner
          blank,file,2,0,0,loser
          tied,file,1,0,0,loser
          tied,file,2,,,winner
    expect:
      format: csv
      rows: |
        conversation_id,record_hash
        api,winner
        reopened,winner
        blank,winner
        tied,winner

  - name: export_row_is_merged_by_its_status_or_an_event_but_not_by_a_cycle
    model: int_conversations
    given:
      - *settings
      - *no_channels
      - *no_roster
      - input: ref('int_merges')
        format: csv
        rows: |
          id_kind,absorbed_id,survivor_id,is_on_cycle
          conversation,absorbed,survivor,false
          conversation,on_cycle,on_cycle,true
          customer,u1,u2,false
      - input: ref('conversations')
        format: csv
        rows: |
          conversation_id,customer_id,status
          absorbed,u3,CLOSED
          by_status,u3,MERGED
          on_cycle,u3,CLOSED
          survivor,u1,
    expect:
      format: csv
      rows: |
        conversation_id,customer_id,is_merged
        absorbed,u3,true
        by_status,u3,true
        on_cycle,u3,false
        survivor,u2,false

  - name: last_close_belongs_to_the_closer_on_its_local_day_even_if_since_reopened
    description: Midnight in Chicago is 05:00 UTC. Blank flags are false and a blank amount is 0.
    model: int_conversations
    given:
      - *settings
      - *no_merges
      - input: ref('int_channels')
        rows: [{channel_as_typed: PHONE_CALL, channel: Phone}, {channel_as_typed: "", channel: Unknown}]
      - input: ref('int_roster_matches')
        rows: [{match_on: agent_id, match_value: a1, from_date: "2026-05-04", to_date: "2026-05-04", eid: E1}]
      - input: ref('conversations')
        format: csv
        rows: |
          conversation_id,status,last_closed_at,initiator_agent_id_last_closed,last_channel,is_fcr_eligible
          c1,OPEN,2026-05-05 04:59,a1,PHONE_CALL,true
          c2,CLOSED,2026-05-05 05:00,a1,,
    expect:
      format: csv
      rows: |
        conversation_id,last_closed_date,last_closer_eid,last_channel,is_fcr_eligible,is_fcr_success,payment_amount
        c1,2026-05-04,E1,Phone,true,false,0
        c2,2026-05-05,,Unknown,false,false,0

  - name: amount_with_no_completed_payment_is_dropped_and_reported
    model: int_conversations
    given:
      - *settings
      - *no_merges
      - *no_channels
      - *no_roster
      - input: ref('conversations')
        format: csv
        rows: |
          conversation_id,payment_requests_completed,payment_amount_completed_usd
          paid,2,50.25
          blank_amount,1,
          nothing,0,0
          none_completed,0,40
          blank_count,,40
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
      - *settings
      - {input: ref('conversation_timestamps'), rows: []}
      - input: ref('int_conversations')
        format: csv
        rows: |
          conversation_id,times_closed,times_reopened,last_closed_at,is_merged
          current,1,1,2026-05-04 12:00,false
          closed,0,0,,false
          reopened,1,0,2026-05-04 12:00,false
          rounded,1,0,2026-05-04 12:00,false
          closed_later,1,0,2026-05-04 12:00,false
          ahead,2,1,2026-05-05 12:00,false
          merged,0,0,,true
          survivor,0,0,,false
      - input: ref('int_conversation_events')
        format: csv
        rows: |
          conversation_id,reported_conversation_id,event_at,event_type
          current,current,2026-05-04 12:00:00,CONVERSATION/CLOSED
          current,current,2026-05-04 13:00:00,CONVERSATION/REOPENED
          current,current,2026-05-04 14:00:00,CONVERSATION/TOPIC_ADDED
          closed,closed,2026-05-04 12:00:00,CONVERSATION/CLOSED
          reopened,reopened,2026-05-04 12:00:00,CONVERSATION/CLOSED
          reopened,reopened,2026-05-04 13:00:00,CONVERSATION/REOPENED
          rounded,rounded,2026-05-04 12:01:00,CONVERSATION/CLOSED
          closed_later,closed_later,2026-05-04 12:01:01,CONVERSATION/CLOSED
          ahead,ahead,2026-05-04 12:00:00,CONVERSATION/CLOSED
          merged,merged,2026-05-04 12:00:00,CONVERSATION/CLOSED
          survivor,absorbed,2026-05-04 12:00:00,CONVERSATION/CLOSED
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
      - *settings
      - {input: ref('int_conversations'), rows: [{conversation_id: c1, created_at: "2026-04-02 04:59"}]}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          conversation_id,timestamp,event_type
          c2,2026-04-02 05:00,CONVERSATION/CREATED
          c3,2026-04-02 05:00,CONVERSATION/TOPIC_ADDED
      - input: ref('int_conversation_events')
        format: csv
        rows: |
          conversation_id,reported_conversation_id,event_at,event_type
          c1,c1,2026-05-05 04:59,CONVERSATION/CLOSED
          c2,c2,2026-05-05 05:00,CONVERSATION/CLOSED
          c3,c3,2026-05-05 05:00,CONVERSATION/REOPENED
    expect:
      format: csv
      rows: |
        conversation_id,created_date,kpi_date
        c1,2026-04-01,2026-05-04
        c2,2026-04-02,2026-05-05
        c3,,2026-05-05
