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
