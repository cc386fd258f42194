unit_tests:
  - name: work_session_that_counts_carries_its_inbox
    model: fct_work_sessions
    given:
      - {input: ref('dim_inbox'), rows: [{inbox_id: i1, inbox_name: Orders, line_of_business: Retail}]}
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          contact_id,inbox_id,exclusion_reason
          k1,i1,
          k2,i2,
          not_ours,i1,not_on_roster
    expect:
      format: csv
      rows: |
        contact_id,inbox_name,line_of_business
        k1,Orders,Retail
        k2,,

  - name: contact_is_described_by_the_agent_with_most_handle_time_then_the_greatest_eid
    model: fct_contacts
    given:
      - input: ref('fct_work_sessions')
        format: csv
        rows: |
          contact_id,eid,handle_time,conversation_id
          most,E1,200,c1
          most,E2,100,c2
          tied,E1,50,c3
          tied,E2,50,c4
          one_timed,E1,0,c5
          one_timed,E2,,c6
          untimed,E1,,c7
    expect:
      format: csv
      rows: |
        contact_id,eid,conversation_id,handle_time,agent_count
        most,E1,c1,300,2
        tied,E2,c4,100,2
        one_timed,E1,c5,0,2
        untimed,E1,c7,,1
