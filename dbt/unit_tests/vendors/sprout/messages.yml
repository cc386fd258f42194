# b is the brand's profile. Midnight in Chicago is 05:00 UTC.
unit_tests:
  - name: agent_reply_is_a_direct_message_comment_or_case_message_sent_through_sprout
    description: Marketing posts have a sender too. A reply typed on the network has none.
    model: int_messages
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - &no_channels {input: ref('int_channels'), rows: []}
      - {input: ref('users'), rows: [{id: s1, email: a@xo.example}]}
      - input: ref('int_roster_matches')
        rows:
          - {match_on: work_email, match_value: a@xo.example, from_date: "2026-01-01", to_date: "2999-12-31", eid: E1}
      - input: ref('messages')
        format: csv
        rows: |
          guid,created_time,profile_guid,from_guid,post_type,internal_sent_by_id,case_id
          direct,2026-05-04,b,b,INSTAGRAM_DIRECT_MESSAGE,s1,
          messenger,2026-05-04,b,b,FACEBOOK_MESSENGER_PM,s1,
          comment,2026-05-04,b,b,FBCR_COMMENT,s1,
          threads,2026-05-04,b,b,THREADS_REPLY,s1,
          tweet_in_case,2026-05-04,b,b,TWEET,s1,c1
          marketing,2026-05-04,b,b,TWEET,s1,
          on_network,2026-05-04,b,b,FBCR_COMMENT,,c1
          theirs,2026-05-04,b,b,FBCR_COMMENT,s9,c1
          inbound,2026-05-04,b,u1,FBCR_COMMENT,,c1
          undated,,b,u1,FBCR_COMMENT,,c1
    expect:
      format: csv
      rows: |
        message_id,is_from_brand,is_agent_reply,exclusion_reason
        direct,true,true,
        messenger,true,true,
        comment,true,true,
        threads,true,true,
        tweet_in_case,true,true,
        marketing,true,false,not_a_reply
        on_network,true,false,no_agent
        theirs,true,true,not_on_roster
        inbound,false,false,
        undated,false,false,unreadable

  - name: message_is_its_latest_extraction_with_the_case_that_any_group_shows
    model: int_messages
    given:
      - *settings
      - *no_channels
      - {input: ref('users'), rows: []}
      - {input: ref('int_roster_matches'), rows: []}
      - input: ref('messages')
        format: csv
        rows: |
          guid,source_kind,batch_id,source_row,case_id
          moved,api,1,3,c2
          moved,api,2,2,c1
          detached,api,1,4,c3
          detached,api,2,3,
          two_groups,api,2,4,c4
          two_groups,api,2,5,
    expect:
      format: csv
      rows: |
        message_id,batch_id,case_id
        moved,2,c1
        detached,2,
        two_groups,2,c4

  - name: senders_email_is_on_the_message_else_the_last_that_the_users_list_gave
    description: s1 changed address, and s2 has left the list.
    model: int_messages
    given:
      - *settings
      - *no_channels
      - {input: ref('int_roster_matches'), rows: []}
      - input: ref('users')
        format: csv
        rows: |
          id,email,batch_id,valid_to_batch_id
          s1,old@xo.example,1,2
          s1,new@xo.example,2,
          s2,left@xo.example,1,2
      - input: ref('messages')
        format: csv
        rows: |
          guid,internal_sent_by_id,internal_sent_by_email
          on_message,s1,own@xo.example
          listed,s1,
          left,s2,
          never_listed,s3,
    expect:
      format: csv
      rows: |
        message_id,agent_email
        on_message,own@xo.example
        listed,new@xo.example
        left,left@xo.example
        never_listed,

  - name: reply_finds_its_agent_on_its_local_day_with_no_grace
    model: int_messages
    given:
      - *settings
      - {input: ref('users'), rows: []}
      - input: ref('int_channels')
        rows: [{channel_as_typed: TWITTER, channel: X}, {channel_as_typed: "", channel: Unknown}]
      - input: ref('int_roster_matches')
        format: csv
        rows: |
          match_on,match_value,from_date,to_date,eid
          work_email,a@xo.example,2026-05-04,2026-05-04,E1
          email,a@xo.example,2026-05-04,2026-05-04,E1
          email,a@xo.example,2026-05-05,2026-06-03,E1
      - input: ref('messages')
        format: csv
        rows: |
          guid,created_time,network,profile_guid,from_guid,case_id,internal_sent_by_id,internal_sent_by_email
          too_early,2026-05-04 04:59,TWITTER,b,b,c1,s1,a@xo.example
          last_minute,2026-05-05 04:59,TWITTER,b,b,c1,s1,a@xo.example
          too_late,2026-05-05 05:00,,b,b,c1,s1,a@xo.example
    expect:
      format: csv
      rows: |
        message_id,kpi_date,kpi_hour,channel,eid,exclusion_reason
        too_early,2026-05-03,23,X,,not_on_roster
        last_minute,2026-05-04,23,X,E1,
        too_late,2026-05-05,0,Unknown,,not_on_roster
