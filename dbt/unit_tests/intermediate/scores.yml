unit_tests:
  - name: link_is_decided_by_its_conversation_after_merges_then_by_its_item
    model: int_linked_scores
    given:
      - input: ref('int_merges')
        rows:
          - {id_kind: conversation, absorbed_id: c0, survivor_id: c1}
          - {id_kind: customer, absorbed_id: u0, survivor_id: u1}
      - {input: ref('fct_conversations'), rows: [{conversation_id: c1}, {conversation_id: c2}]}
      - {input: ref('fct_contacts'), rows: [{contact_id: k2, conversation_id: c2}]}
      - input: ref('int_scored_rows')
        format: csv
        rows: |
          source_file,link_customer_id,link_conversation_id,link_item_id,exclusion_reason,found_conversation_id
          both,u1,c1,k2,,
          merged,u0,c0,,,
          not_ours,u1,c9,k2,,
          contact,u1,,k2,,
          message,u1,,m1,,
          left_out,u1,c1,,duplicate,
          ticket,,,,,c2
          their_ticket,,,,,c9
          merged_id,,,,,c0
    expect:
      format: csv
      rows: |
        source_file,customer_id,link_conversation_id,decided_by,conversation_id
        both,u1,c1,conversation,c1
        merged,u1,c0,conversation,c1
        not_ours,u1,c9,conversation,
        contact,u1,,item,c2
        message,u1,,,
        ticket,,,conversation,c2
        their_ticket,,,conversation,
        merged_id,,,conversation,c1

  - name: weekly_join_pairs_every_close_of_the_customer_and_channel_from_monday_to_sunday
    description: 6 May 2026 is a Wednesday.
    model: int_weekly_join
    given:
      - input: ref('int_linked_scores')
        format: csv
        rows: |
          feed,source_row,kpi_date,customer_id,channel
          csat,2,2026-05-06,u1,Chat
          csat,3,2026-05-06,,Chat
          qa,4,2026-05-06,u1,Chat
      - input: ref('fct_conversations')
        format: csv
        rows: |
          conversation_id,last_closed_date,customer_id,last_channel
          sunday_before,2026-05-03,u1,Chat
          monday,2026-05-04,u1,Chat
          sunday,2026-05-10,u1,Chat
          monday_after,2026-05-11,u1,Chat
          other_channel,2026-05-06,u1,Email
          other_customer,2026-05-06,u2,Chat
          no_customer,2026-05-06,,Chat
    expect:
      rows: [{source_row: 2, conversation_id: monday}, {source_row: 2, conversation_id: sunday}]

  - name: day_has_the_scale_in_force_on_it
    model: int_score_scales
    given:
      - input: source('control', 'dated_scales')
        rows:
          - {feed: csat, from_date: "1900-01-01", before_date: "2028-02-28", min_score: 1, max_score: 5}
          - {feed: csat, from_date: "2028-02-28", before_date: "2100-01-01", min_score: 0, max_score: 10}
      - input: ref('int_scored_rows')
        rows: [{feed: csat, kpi_date: "2028-02-27"}, {feed: csat, kpi_date: "2028-02-28"}, {feed: qa, kpi_date: "2028-02-29"}]
    expect:
      rows:
        - {metric: csat, kpi_date: "2028-02-27", score_scale: 1.000000 5.000000}
        - {metric: csat, kpi_date: "2028-02-28", score_scale: 0.000000 10.000000}
