# 1900-01-01 and 2999-12-31 stand for a blank start and a blank end.
unit_tests:
  - name: roster_row_applies_to_the_client_it_names_unless_cancelled
    model: int_roster_rows
    given:
      - &settings
        input: source('control', 'settings')
        rows: [{timezone: America/Chicago}]
      - &cells
        input: source('control', 'roster_cells')
        format: sql
        rows: select md5('acme') as client_hash union all select md5('acme tools')
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,start_date,end_date,start_date_text
          by_code,E1,acme,,,
          by_name,E2,acme tools,2026-05-04,2026-05-04,
          other_client,E3,Acme Toys,,,
          cancelled,E4,acme,2026-05-04,2026-05-03,
          bad_date,E5,acme,,,2026-13-01
          no_eid,,acme,,,
    expect:
      format: csv
      rows: |
        version_key,from_date,to_date,exclusion_reason
        by_code,1900-01-01,2999-12-31,
        by_name,2026-05-04,2026-05-04,
        cancelled,2026-05-04,2026-05-03,cancelled
        bad_date,1900-01-01,2999-12-31,bad_date
        no_eid,1900-01-01,2999-12-31,unreadable

  - name: eid_that_two_people_have_at_once_is_nobodys
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,full_name,email,other_emails,agent_id,start_date,end_date
          shared,soon,acme,Agent 1,ana@xo.example,,a1,2026-01-01,
          shared_too,soon,acme,Agent 2,diana@xo.example,,a2,2026-02-01,
          shared_earlier,soon,acme,Agent 3,c@xo.example,,a3,,2025-01-01
          no_email,new,acme,Agent 4,,,a4,,
          no_email_too,new,acme,Agent 5,,,a5,,
          first,E1,acme,Agent 6,f@xo.example,,a6,,
          new_name,E1,acme,Agent Six,Six <f@xo.example>,,b6,,
          second,E2,acme,Agent 7,g@xo.example,,a7,,
          new_email,E2,acme,AGENT  7,h@xo.example,,b7,,
          ended,E3,acme,Agent 8,i@xo.example,,a8,,2026-01-31
          both_new,E3,acme,Agent Eight,j@xo.example,,a8,2026-02-01,
          third,E4,acme,Agent 9,k@xo.example,,a9,,
          lists_old_email,E4,acme,Agent Nine,l@xo.example,m@xo.example;k@xo.example,a9,,
          mistake,E4,acme,Agent 10,n@xo.example,,a10,2026-02-02,2026-02-01
    expect:
      format: csv
      rows: |
        version_key,exclusion_reason
        shared,unreadable
        shared_too,unreadable
        shared_earlier,unreadable
        no_email,unreadable
        no_email_too,unreadable
        first,
        new_name,
        second,
        new_email,
        ended,
        both_new,
        third,
        lists_old_email,
        mistake,cancelled

  - name: word_for_an_end_date_is_open_ended_but_a_mistyped_date_leaves_the_row_out
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          eid,client,start_date,end_date_text,unreadable_values
          E1,acme,2026-01-01,TBD,end_date is "TBD"
          E2,acme,2026-01-01,2026-02-30,end_date is "2026-02-30"
    expect:
      format: csv
      rows: |
        eid,from_date,to_date,exclusion_reason,unreadable_values
        E1,2026-01-01,2999-12-31,,end_date is "TBD"
        E2,2026-01-01,2999-12-31,bad_date,end_date is "2026-02-30"

  - name: person_who_leaves_the_sheet_is_kept_until_the_day_this_was_noticed
    description: 02:00 UTC on 11 May is 10 May in Chicago. E2 stays in the sheet, but for another client.
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,end_date,valid_from_batch_id,valid_to_batch_id,valid_to
          already_ended,E1,acme,2026-04-30,1,2,2026-05-11 02:00
          open_ended,E1,acme,,1,2,2026-05-11 02:00
          before_move,E2,acme,2026-12-31,1,2,2026-05-11 02:00
          after_move,E2,other,,2,,
    expect:
      format: csv
      rows: |
        version_key,to_date,is_kept
        already_ended,2026-04-30,true
        open_ended,2026-05-10,true
        before_move,2026-05-10,true

  - name: edited_or_corrected_roster_row_is_not_kept
    description: >
      E1 loses one of two rows and the other later. E3 was a slip for E4. E6 takes over E5's account, and E7 is
      hired again as E8.
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          is_filtered,version_key,eid,client,email,agent_id,start_date,valid_from_batch_id,valid_to_batch_id
          false,deleted_first,E1,acme,,,,1,2
          false,deleted_last,E1,acme,,,,1,3
          false,before_edit,E2,acme,,,,1,2
          false,after_edit,E2,acme,,,,2,
          false,wrong_eid,E3,acme,a@xo.example,a1,,1,2
          false,right_eid,E4,acme,a@xo.example,a1,,2,
          false,predecessor,E5,acme,b@xo.example,a2,,1,2
          false,successor,E6,acme,c@xo.example,a2,,2,
          false,first_hire,E7,acme,d@xo.example,a3,2026-01-01,1,2
          false,second_hire,E8,acme,d@xo.example,a3,2026-05-04,2,
    expect:
      format: csv
      rows: |
        version_key,is_kept
        deleted_last,true
        after_edit,false
        right_eid,false
        predecessor,true
        successor,false
        first_hire,true
        second_hire,false

  - name: kept_row_ends_the_day_before_its_person_starts_again
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,start_date,end_date,valid_from_batch_id,valid_to_batch_id,valid_to
          kept_overlapping,E1,acme,2026-01-01,,1,2,2026-05-10 12:00
          back_earlier,E1,acme,2026-05-01,,3,,
          kept_apart,E2,acme,2026-01-01,,1,2,2026-05-10 12:00
          back_later,E2,acme,2026-06-01,,3,,
          kept_replaced,E3,acme,2026-01-01,,1,2,2026-05-10 12:00
          back_as_before,E3,acme,2026-01-01,,3,,
    expect:
      format: csv
      rows: |
        version_key,to_date,exclusion_reason
        kept_overlapping,2026-04-30,
        back_earlier,2999-12-31,
        kept_apart,2026-05-10,
        back_later,2999-12-31,
        kept_replaced,2025-12-31,cancelled
        back_as_before,2999-12-31,

  - name: cancelled_row_cancels_what_was_kept_of_its_person
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,start_date,end_date,valid_from_batch_id,valid_to_batch_id,valid_to
          kept,E1,acme,2026-01-01,,1,2,2026-05-10 12:00
          cancelling,E1,acme,2026-05-04,2026-05-03,3,,
    expect:
      rows:
        - {version_key: kept, exclusion_reason: cancelled}
        - {version_key: cancelling, exclusion_reason: cancelled}

  - name: person_whose_last_row_becomes_filtered_is_kept_as_if_it_had_left
    description: E2's row never counted, so nothing of it is kept.
    model: int_roster_rows
    given:
      - *settings
      - *cells
      - input: ref('roster')
        format: csv
        rows: |
          version_key,eid,client,is_filtered,valid_from_batch_id,valid_to_batch_id,valid_to
          active,E1,acme,false,1,2,2026-05-10 12:00
          inactive,E1,acme,true,2,,
          applicant,E2,acme,true,1,2,2026-05-10 12:00
    expect:
      format: csv
      rows: |
        version_key,to_date,is_kept,exclusion_reason
        active,2026-05-10,true,
        inactive,2999-12-31,false,filtered
