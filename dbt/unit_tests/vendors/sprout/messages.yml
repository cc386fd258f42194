# b is the brand's profile.
unit_tests:
  - name: agent_reply_is_a_direct_message_comment_or_case_message_sent_through_sprout
    description: Marketing posts have a sender too. A reply typed on the network has none.
    model: int_messages
    given:
      - &no_lists {input: "source('control', 'lists')", rows: []}
      - {input: ref('users'), rows: [{id: s1, email: a@xo.example}]}
      - input: ref('messages')
        format: csv
        rows: |
          batch_id,guid,created_time,profile_guid,from_guid,post_type,internal_sent_by_id,case_id
          1,direct,2026-05-04,b,b,INSTAGRAM_DIRECT_MESSAGE,s1,
          1,messenger,2026-05-04,b,b,FACEBOOK_MESSENGER_PM,s1,
          1,comment,2026-05-04,b,b,FBCR_COMMENT,s1,
          1,threads,2026-05-04,b,b,THREADS_REPLY,s1,
          1,tweet_in_case,2026-05-04,b,b,TWEET,s1,c1
          1,marketing,2026-05-04,b,b,TWEET,s1,
          1,quote,2026-05-04,b,b,RETWEET_COMMENT,s1,
          1,quote_in_case,2026-05-04,b,b,RETWEET_COMMENT,s1,c1
          1,on_network,2026-05-04,b,b,FBCR_COMMENT,,c1
          1,theirs,2026-05-04,b,b,FBCR_COMMENT,s9,c1
          1,inbound,2026-05-04,b,u1,FBCR_COMMENT,,c1
          1,undated,,b,u1,FBCR_COMMENT,,c1
    expect:
      format: csv
      rows: |
        message_id,is_from_brand,exclusion_reason
        direct,true,
        messenger,true,
        comment,true,
        threads,true,
        tweet_in_case,true,
        marketing,true,not_a_reply
        quote,true,not_a_reply
        quote_in_case,true,
        on_network,true,no_agent
        theirs,true,
        inbound,false,
        undated,false,unreadable

  - name: message_is_its_latest_extraction_with_the_case_that_any_group_shows
    model: int_messages
    given:
      - *no_lists
      - {input: ref('users'), rows: []}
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
      - *no_lists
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
          batch_id,guid,internal_sent_by_id,internal_sent_by_email
          1,on_message,s1,own@xo.example
          1,listed,s1,
          1,left,s2,
          1,never_listed,s3,
    expect:
      format: csv
      rows: |
        message_id,agent_email
        on_message,own@xo.example
        listed,new@xo.example
        left,left@xo.example
        never_listed,

  - name: client_can_count_its_agents_posts_on_x_as_replies
    model: int_messages
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: reply_types, item: tweet}]}
      - {input: ref('users'), rows: []}
      - input: ref('messages')
        format: csv
        rows: |
          batch_id,guid,created_time,profile_guid,from_guid,post_type,internal_sent_by_id
          1,tweet,2026-05-04,b,b,TWEET,s1
          1,repost,2026-05-04,b,b,RETWEET,s1
    expect:
      rows: [{message_id: tweet, exclusion_reason: null}, {message_id: repost, exclusion_reason: not_a_reply}]

  - name: none_of_the_post_types_that_sprout_documents_is_unexpected
    model: stg_sprout__undocumented_values
    given:
      - {input: ref('cases'), rows: []}
      - input: ref('messages')
        format: csv
        rows: |
          post_type
          TWEET
          RETWEET
          RETWEET_COMMENT
          TWITTER_DIRECT_MESSAGE
          TWITTER_FOLLOWER_ALERT
          FACEBOOK_POST
          FBCR_COMMENT
          FACEBOOK_AD
          FACEBOOK_AD_COMMENT
          FACEBOOK_MESSENGER_PM
          FACEBOOK_RATING
          INSTAGRAM_MEDIA
          INSTAGRAM_MEDIA_CAPTION_MENTION
          INSTAGRAM_PHOTO_TAG
          INSTAGRAM_DIRECT_MESSAGE
          INSTAGRAM_STORY
          INSTAGRAM_STORY_MENTION
          INSTAGRAM_COMMENT_MENTION
          INSTAGRAM_GRAPH_COMMENT
          FB_INSTAGRAM_AD_POST
          FB_INSTAGRAM_AD_COMMENT
          TIKTOK_VIDEO
          TIKTOK_VIDEO_COMMENT
          PINTEREST_PIN
          PINTEREST_REPIN
          APPLE_APPSTORE_REVIEW
          APPLE_APPSTORE_REVIEW_REPLY
          BLUESKY_POST
          GOOGLE_MY_BUSINESS_REVIEW
          GOOGLE_MY_BUSINESS_REVIEW_REPLY
          GOOGLE_MY_BUSINESS_POST
          GOOGLE_PLAYSTORE_REVIEW
          GOOGLE_PLAYSTORE_REVIEW_REPLY
          LINKEDIN_COMPANY_COMMENT
          LINKEDIN_COMPANY_UPDATE
          LINKEDIN_PERSONAL_POST
          THREADS_POST
          THREADS_REPLY
          WHATSAPP_DIRECT_MESSAGE
          YOUTUBE_VIDEO
          YOUTUBE_COMMENT
          HOLOGRAM
    expect:
      rows: [{found_value: HOLOGRAM}]
