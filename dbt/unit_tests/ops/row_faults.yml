unit_tests:
  - name: agents_who_may_be_the_clients_own_are_not_unknown
    model: int_unknown_agents
    given:
      - {input: ref('int_roster_rows'), rows: []}
      - {input: ref('int_doubtful_agents'), rows: [{agent: left_us}, {agent: new@xo.example}]}
      - input: ref('int_unmatched_rows')
        format: csv
        rows: |
          feed,row_key,agent,is_score
          work_sessions,h10,left_us,false
          work_sessions,h11,theirs,false
          csat,f 2,new@xo.example,true
          csat,f 3,theirs@client.example,true
          qa,f 7,a@elsewhere.example,true
    expect:
      rows: [{row_key: h10}, {row_key: f 2}, {row_key: f 7}]

  - name: survey_that_only_found_no_match_has_no_fault
    model: int_row_faults
    given:
      - {input: ref('int_capabilities'), rows: [{capability: links}, {capability: customer_links}]}
      - {input: "source('control', 'roster_near_misses')", rows: []}
      - {input: "source('control', 'batches')", rows: []}
      - {input: ref('int_adjustments'), rows: []}
      - {input: ref('int_possible_repeats'), rows: []}
      - {input: ref('int_roster_rows'), rows: []}
      - {input: ref('int_work_sessions'), rows: []}
      - {input: ref('dim_channel'), rows: []}
      - {input: ref('fct_queued_contacts'), rows: []}
      - {input: ref('int_outranked_versions'), rows: [{source_row: 12}]}
      - {input: ref('int_reassigned_sessions'), rows: [{source_row: 13}]}
      - {input: ref('int_unknown_agents'), rows: [{feed: csat, row_key: f 2, agent: new@xo.example}]}
      - input: ref('int_scored_rows')
        rows:
          - {feed: csat, row_key: f 4, link_customer_id: customer}
          - {feed: csat, row_key: f 5}
          - {feed: qa, row_key: f 6, link_customer_id: customer}
      - input: ref('fct_excluded_records')
        format: csv
        rows: |
          feed,source_row,row_key,reason
          csat,2,f 2,not_on_roster
          csat,3,f 3,not_on_roster
          csat,4,f 4,no_conversation
          csat,5,f 5,no_conversation
          qa,6,f 6,no_conversation
          qa,8,f 8,bad_score
          qa,9,f 9,untagged
    expect:
      format: csv
      rows: |
        source_row,fault
        2,unknown_agent
        5,bad_link
        6,bad_link
        8,unreadable_value
        12,duplicate
        13,duplicate

  - name: row_with_an_unreadable_value_counts_in_its_queue_only_if_it_speaks_for_a_queued_contact
    description: Row 3 is another leg of call k1, and row 4 one that cannot be read. Call k2 is outbound.
    model: int_row_faults
    given:
      - {input: "source('control', 'roster_near_misses')", rows: []}
      - {input: "source('control', 'batches')", rows: []}
      - {input: ref('int_capabilities'), rows: []}
      - {input: ref('int_adjustments'), rows: []}
      - {input: ref('int_possible_repeats'), rows: []}
      - {input: ref('int_roster_rows'), rows: []}
      - {input: ref('int_work_sessions'), rows: []}
      - {input: ref('dim_channel'), rows: []}
      - {input: ref('int_outranked_versions'), rows: []}
      - {input: ref('int_reassigned_sessions'), rows: []}
      - {input: ref('int_unknown_agents'), rows: []}
      - {input: ref('int_scored_rows'), rows: []}
      - input: ref('fct_queued_contacts')
        rows: [{feed: calls, contact_id: k1, row_key: h2}, {feed: calls, contact_id: k3, row_key: h6}]
      - input: ref('fct_excluded_records')
        format: csv
        rows: |
          feed,source_row,row_key,record_id,reason,is_counted,unreadable_values
          calls,2,h2,k1,abandoned,false,talk_time is negative
          calls,3,h3,k1,unanswered,false,talk_time is negative
          calls,4,h4,k1,unreadable,false,queued_at is blank
          calls,5,h5,k2,unanswered,false,talk_time is negative
          calls,6,h6,k3,unreadable,true,talk_time is negative
    expect:
      format: csv
      rows: |
        source_row,is_counted_in_queue_only
        2,true
        3,true
        4,false
        5,false
        6,false
