unit_tests:
  - name: sprouts_rows_are_counted_on_the_day_they_were_created
    description: Tag g0 has left the list.
    model: stg_sprout__silver_counts
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &users {input: ref('users'), rows: [{id: s1, valid_from_batch_id: 2}]}
      - {input: ref('messages'), rows: [{created_time: "2026-05-04 12:00", batch_id: 4}]}
      - {input: ref('cases'), rows: [{created_time: "2026-05-05 12:00", batch_id: 5}]}
      - {input: ref('tags'), rows: [{tag_id: g1, valid_from_batch_id: 1}, {tag_id: g0, valid_to_batch_id: 1}]}
    expect:
      format: csv
      rows: |
        feed,kpi_date,row_count,latest_batch_id
        messages,2026-05-04,1,4
        cases,2026-05-05,1,5
        tags,,1,1
        users,,1,2

  - name: faulty_inbound_message_and_case_with_no_id_are_listed
    description: The brand's messages are listed as work sessions.
    model: stg_sprout__listed_rows
    given:
      - *settings
      - *users
      - {input: ref('tags'), rows: []}
      - {input: ref('cases'), rows: [{case_id: x1}, {case_id_text: TBD, unreadable_values: case_id is "TBD"}]}
      - input: ref('int_messages')
        format: csv
        rows: |
          message_id,is_from_brand,exclusion_reason,unreadable_values
          m1,false,,
          m2,true,no_agent,
          m3,false,unreadable,
          m4,false,,case_id is "TBD"
    expect:
      format: csv
      rows: |
        feed,record_id,exclusion_reason,unreadable_values
        messages,m3,unreadable,
        messages,m4,,case_id is "TBD"
        cases,,unreadable,case_id is "TBD"

  - name: case_that_gold_lacks_or_knows_only_by_a_reply_is_a_step
    description: x1 has two versions, x2 has no reply of ours, one has no id, and x3 is known from its reply alone.
    model: stg_sprout__feed_steps
    given:
      - {input: ref('messages'), rows: []}
      - {input: ref('int_messages'), rows: [{is_from_brand: false}, {is_from_brand: true}]}
      - input: ref('cases')
        format: csv
        rows: |
          case_id,record_hash
          x1,h1
          x1,h2
          x2,h3
          ,h4
      - {input: ref('int_cases'), rows: [{case_id: x1}, {case_id: x2}]}
      - {input: ref('fct_replies'), rows: &ours [{case_id: x1}, {case_id: x3}]}
      - {input: ref('fct_cases'), rows: *ours}
    expect:
      format: csv
      rows: |
        feed,step,row_count
        cases,older_version,1
        cases,not_ours,1
        cases,named_elsewhere,1
        cases,in_gold,2
        messages,inbound,1
        messages,in_gold,2
