# Overriding declared_staging leaves out the other vendors, so that a new one changes no test here.
unit_tests:
  - name: export_row_is_merged_by_its_vendor_or_an_event_but_not_by_a_cycle
    model: int_conversations
    overrides: &gladly
      macros: {declared_staging: {conversations: [stg_gladly__conversations]}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - {input: ref('int_channel_spellings'), rows: []}
      - {input: ref('int_roster_matches'), rows: []}
      - input: ref('int_merges')
        format: csv
        rows: |
          id_kind,absorbed_id,survivor_id,is_on_cycle
          conversation,absorbed,survivor,false
          conversation,on_cycle,on_cycle,true
          customer,u1,u2,false
      - input: ref('stg_gladly__conversations')
        format: csv
        rows: |
          conversation_id,customer_id,exclusion_reason
          absorbed,u3,
          by_status,u3,merged
          on_cycle,u3,
          survivor,u1,
    expect:
      format: csv
      rows: |
        conversation_id,customer_id,is_merged,exclusion_reason
        absorbed,u3,true,merged
        by_status,u3,true,merged
        on_cycle,u3,false,still_open
        survivor,u2,false,still_open

  - name: last_close_belongs_to_the_closer_on_its_local_day_even_if_since_reopened
    description: Midnight in Chicago is 05:00 UTC.
    model: int_conversations
    overrides: *gladly
    given:
      - *settings
      - {input: ref('int_merges'), rows: []}
      - {input: ref('int_channel_spellings'), rows: [{spelling_key: PHONECALL, channel: Phone}]}
      - input: ref('int_roster_matches')
        rows: [{match_on: agent_id, match_value: a1, from_date: "2026-05-04", to_date: "2026-05-04", eid: E1}]
      - input: ref('stg_gladly__conversations')
        format: csv
        rows: |
          conversation_id,status,last_closed_at,last_closer_id,last_channel_as_typed,exclusion_reason
          c1,OPEN,2026-05-05 04:59,a1,PHONE_CALL,
          c2,CLOSED,2026-05-05 05:00,a1,,
          closed_by_rule,CLOSED,2026-05-04 12:00,,,
          bad_close,CLOSED,,a1,,unreadable
    expect:
      format: csv
      rows: |
        conversation_id,last_closed_date,last_closer_eid,last_channel,exclusion_reason
        c1,2026-05-04,E1,Phone,
        c2,2026-05-05,,Unknown,not_on_roster
        closed_by_rule,2026-05-04,,Unknown,no_agent
        bad_close,,,Unknown,unreadable
