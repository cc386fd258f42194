# Overriding declared_staging leaves out the other vendors, so that a new one changes no test here.
unit_tests:
  - name: merged_id_follows_its_chain_to_the_end_whatever_the_dates
    description: Customers and conversations are apart, even where they share an id.
    model: int_merges
    overrides: &gladly
      macros: {declared_staging: {merges: [stg_gladly__merges]}}
    given:
      - input: ref('stg_gladly__merges')
        format: csv
        rows: |
          id_kind,merged_at,absorbed_id,absorbed_into_id
          customer,2026-05-06,u1,u2
          customer,2026-05-04,u2,u3
          customer,2026-05-05,u3,u4
          conversation,2026-05-06,c1,c2
          conversation,2026-05-05,c2,u1
    expect:
      format: csv
      rows: |
        id_kind,absorbed_id,survivor_id,is_on_cycle
        customer,u1,u4,false
        customer,u2,u4,false
        customer,u3,u4,false
        conversation,c1,u1,false
        conversation,c2,u1,false

  - name: id_absorbed_twice_follows_its_latest_real_merge_then_the_greatest_survivor
    description: By code point, a1 is greater than B1.
    model: int_merges
    overrides: *gladly
    given:
      - input: ref('stg_gladly__merges')
        format: csv
        rows: |
          id_kind,merged_at,absorbed_id,absorbed_into_id
          customer,2026-05-04,twice,u2
          customer,2026-05-05,twice,u1
          customer,2026-05-04,tied,B1
          customer,2026-05-04,tied,a1
          customer,2026-05-04,into_itself,u3
          customer,2026-05-05,into_itself,into_itself
    expect:
      format: csv
      rows: |
        absorbed_id,survivor_id
        twice,u1
        tied,a1
        into_itself,u3

  - name: merges_on_a_cycle_are_ignored_and_those_leading_to_it_still_apply
    model: int_merges
    overrides: *gladly
    given:
      - input: ref('stg_gladly__merges')
        format: csv
        rows: |
          id_kind,merged_at,absorbed_id,absorbed_into_id
          customer,2026-05-04,far,near
          customer,2026-05-04,near,u2
          customer,2026-05-04,u1,u2
          customer,2026-05-04,u2,u3
          customer,2026-05-04,u3,u1
    expect:
      format: csv
      rows: |
        absorbed_id,survivor_id,is_on_cycle
        far,u2,false
        near,u2,false
        u1,u1,true
        u2,u2,true
        u3,u3,true

  - name: event_counts_once_under_the_survivor
    model: int_conversation_events
    overrides:
      macros: {declared_staging: {conversation_events: [stg_gladly__conversation_events]}}
    given:
      - input: ref('int_merges')
        rows:
          - {id_kind: conversation, absorbed_id: c1, survivor_id: c2}
          - {id_kind: customer, absorbed_id: c3, survivor_id: u1}
      - input: ref('stg_gladly__conversation_events')
        format: csv
        rows: |
          conversation_id,event_at,event_kind,topic_id
          c1,2026-05-04,topic_added,t1
          c1,2026-05-04,topic_added,t1
          c1,2026-05-05,topic_removed,t1
          c3,2026-05-04,closed,
    expect:
      format: csv
      rows: |
        conversation_id,event_kind,topic_id
        c2,topic_added,t1
        c2,topic_removed,t1
        c3,closed,
