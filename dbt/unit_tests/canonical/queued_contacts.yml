unit_tests:
  - name: wait_and_departure_of_a_queued_contact_follow_its_outcome
    description: >
      Midnight in Chicago is 05:00 UTC. A wait that goes on runs to its own feed's latest arrival, and one that runs
      backwards is unknown. An agent is looked up on the day of the answer.
    model: int_queued_contacts
    overrides:
      macros: {declared_staging: {queued_contacts: [stg_gladly__queued_contacts]}}
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - {input: ref('int_merges'), rows: [{id_kind: customer, absorbed_id: old, survivor_id: new}]}
      - {input: ref('int_channel_spellings'), rows: []}
      - input: ref('int_roster_matches')
        rows: [{match_on: agent_id, match_value: a1, from_date: 2026-05-04, to_date: 2026-05-04, eid: E1}]
      - input: ref('stg_gladly__queued_contacts')
        format: csv
        rows: |
          feed,contact_id,customer_id,outcome,queued_at,waited_until,ended_at,agent_id,agent_named_by
          a,overnight,old,answered,2026-05-04 04:59,2026-05-04 05:00,2026-05-06 12:00,a1,account
          a,backwards,,answered,2026-05-04 12:00,2026-05-04 11:59,2026-05-05 12:00,a1,account
          a,untimed,,answered,2026-05-04 12:00,,2026-05-04 12:30,a9,account
          a,ended_first,,answered,2026-05-04 12:00,2026-05-05 12:00,2026-05-04 12:30,,account
          a,ends_backwards,,abandoned,2026-05-04 12:00,2026-05-04 01:00,2026-05-04 01:00,a9,account
          a,waiting,,waiting,2026-05-04 11:00,,,,account
          b,other_feed,,waiting,2026-05-09 11:00,,,,account
          a,no_start,,answered,,2026-05-04 12:00,2026-05-04 12:30,a1,account
    expect:
      format: csv
      rows: |
        contact_id,customer_id,kpi_date,wait_ended_at,left_at,left_date,is_answered_by_xo
        overnight,new,2026-05-03,2026-05-04 05:00,2026-05-04 05:00,2026-05-04,true
        backwards,,2026-05-04,,2026-05-05 12:00,2026-05-05,false
        untimed,,2026-05-04,,2026-05-04 12:30,2026-05-04,false
        ended_first,,2026-05-04,2026-05-05 12:00,2026-05-04 12:30,2026-05-04,
        ends_backwards,,2026-05-04,,2026-05-04 12:00,2026-05-04,
        waiting,,2026-05-04,2026-05-04 12:00,,,
        other_feed,,2026-05-09,2026-05-09 11:00,,,
