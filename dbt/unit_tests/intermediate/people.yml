unit_tests:
  - name: email_has_thirty_days_of_grace_and_an_agent_id_has_none
    description: The grace is for sheet rows. Replies match on work_email, which has none.
    model: int_roster_matches
    overrides: &plain_ways
      macros:
        roster_ways:
          - [agent_id, agent_id, false]
          - [work_email, agent_email, false]
          - [eid, eid, false]
          - [full_name, own_name, false]
          - [email, agent_email, true]
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,agent_id,agent_email,from_date,to_date,exclusion_reason
          E1,a1,a@xo.example,2026-01-01,2026-04-30,
          E2,a2,b@xo.example,2026-05-04,2026-05-03,cancelled
          E3,,,2026-01-01,2026-04-30,
    expect:
      format: csv
      rows: |
        match_on,match_value,from_date,to_date,eid
        agent_id,a1,2026-01-01,2026-04-30,E1
        work_email,a@xo.example,2026-01-01,2026-04-30,E1
        email,a@xo.example,2026-01-01,2026-04-30,E1
        email,a@xo.example,2026-05-01,2026-05-30,E1
        eid,E1,2026-01-01,2026-04-30,E1
        eid,E3,2026-01-01,2026-04-30,E3

  - name: shared_account_goes_to_a_row_in_the_sheet_then_the_latest_start_then_the_greatest_eid
    model: int_roster_matches
    overrides: *plain_ways
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          agent_id,eid,from_date,to_date,is_kept
          lent,E2,2026-01-01,2026-12-31,false
          lent,E1,2026-03-01,2026-03-31,false
          tied,E10,2026-01-01,2026-12-31,false
          tied,E9,2026-01-01,2026-12-31,false
          kept,E3,2026-01-01,2026-12-31,false
          kept,E4,2026-03-01,2026-12-31,true
    expect:
      format: csv
      rows: |
        match_value,from_date,to_date,eid
        lent,2026-01-01,2026-02-28,E2
        lent,2026-03-01,2026-03-31,E1
        lent,2026-04-01,2026-12-31,E2
        tied,2026-01-01,2026-12-31,E9
        kept,2026-01-01,2026-02-28,E3
        kept,2026-03-01,2026-12-31,E3
        E1,2026-03-01,2026-03-31,E1
        E2,2026-01-01,2026-12-31,E2
        E3,2026-01-01,2026-12-31,E3
        E4,2026-03-01,2026-12-31,E4
        E9,2026-01-01,2026-12-31,E9
        E10,2026-01-01,2026-12-31,E10

  - name: row_in_force_beats_one_in_grace_unless_it_is_only_kept
    model: int_roster_matches
    overrides: *plain_ways
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          agent_email,eid,from_date,to_date,is_kept
          a@xo.example,E1,2026-01-01,2026-04-30,false
          a@xo.example,E2,2026-03-01,2026-03-31,false
          b@xo.example,E3,2026-01-01,2026-04-30,true
          b@xo.example,E4,2026-01-01,2026-03-31,false
    expect:
      format: csv
      rows: |
        match_on,match_value,from_date,to_date,eid
        email,a@xo.example,2026-01-01,2026-02-28,E1
        email,a@xo.example,2026-03-01,2026-03-31,E2
        email,a@xo.example,2026-04-01,2026-04-30,E1
        email,a@xo.example,2026-05-01,2026-05-30,E1
        email,b@xo.example,2026-01-01,2026-03-31,E4
        email,b@xo.example,2026-04-01,2026-04-30,E4
        email,b@xo.example,2026-05-01,2026-05-30,E3
        work_email,a@xo.example,2026-01-01,2026-02-28,E1
        work_email,a@xo.example,2026-03-01,2026-03-31,E2
        work_email,a@xo.example,2026-04-01,2026-04-30,E1
        work_email,b@xo.example,2026-01-01,2026-03-31,E4
        work_email,b@xo.example,2026-04-01,2026-04-30,E3
        eid,E1,2026-01-01,2026-04-30,E1
        eid,E2,2026-03-01,2026-03-31,E2
        eid,E3,2026-01-01,2026-04-30,E3
        eid,E4,2026-01-01,2026-03-31,E4

  - name: agent_is_described_by_the_latest_start_then_the_greatest_agent_id
    description: A description outlasts its row's end date. A row in the sheet beats a kept one.
    model: int_agent_descriptions
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,agent_id,site,from_date,to_date,is_kept,exclusion_reason
          E1,a9,North,2026-01-01,2026-01-31,false,
          E1,a1,West,2026-03-01,2026-04-30,false,
          E1,a2,South,2026-03-01,2026-03-31,false,
          E1,a3,East,2026-05-04,2026-05-03,false,cancelled
          E2,a4,North,2026-01-01,2026-01-31,false,
          E2,a5,South,2026-01-01,2026-01-31,true,
    expect:
      format: csv
      rows: |
        eid,from_date,to_date,agent_id,site
        E1,2026-01-01,2026-02-28,a9,North
        E1,2026-03-01,2999-12-31,a2,South
        E2,2026-01-01,2999-12-31,a4,North

  - name: name_finds_only_the_one_person_who_has_it_and_a_cell_may_hold_several_accounts
    description: E1 and E2 share a name. The whole cell is tried first, so a3 is E1's.
    model: int_roster_matches
    overrides: *plain_ways
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,agent_full_name,agent_id,is_kept,from_date,to_date
          E1,Same Name,a3,false,2026-01-01,2026-12-31
          E2,SAME  name,"a1, a2;a3; TBD",false,2026-01-01,2026-12-31
          E3,Own Name,,false,2026-01-01,2026-01-31
          E3,Own Name,,false,2026-02-01,2026-12-31
    expect:
      format: csv
      rows: |
        match_on,match_value,from_date,eid
        agent_id,"a1, a2;a3; TBD",2026-01-01,E2
        agent_id,a1,2026-01-01,E2
        agent_id,a2,2026-01-01,E2
        agent_id,a3,2026-01-01,E1
        full_name,own name,2026-01-01,E3
        full_name,own name,2026-02-01,E3
        eid,E1,2026-01-01,E1
        eid,E2,2026-01-01,E2
        eid,E3,2026-01-01,E3
        eid,E3,2026-02-01,E3

  - name: score_finds_its_agent_in_lower_case_by_any_name_and_for_thirty_days_more
    model: int_roster_matches
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,agent_id,agent_full_name,all_emails,from_date,to_date
          E1,A1,Ana Uno,Ana <a@b.example>; mailto:a@c.example.,2026-01-01,2026-04-30
    overrides:
      macros:
        roster_ways:
          - [scored_agent_id, agent_id, true]
          - [email, agent_email, true]
          - [scored_full_name, own_name, true]
    expect:
      format: csv
      rows: |
        match_on,match_value,to_date
        scored_agent_id,a1,2026-04-30
        scored_agent_id,a1,2026-05-30
        email,a@b.example,2026-04-30
        email,a@b.example,2026-05-30
        email,a@c.example,2026-04-30
        email,a@c.example,2026-05-30
        scored_full_name,ana uno,2026-04-30
        scored_full_name,ana uno,2026-05-30
