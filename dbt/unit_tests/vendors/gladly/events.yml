unit_tests:
  - name: merge_event_claims_a_customer_and_a_conversation_where_it_gives_one
    model: stg_gladly__merges
    given:
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          event_type,timestamp,merged_customer_id,customer_id,merged_conversation_id,conversation_id
          CUSTOMER/MERGED,2026-05-06,u1,u2,c1,c2
          CUSTOMER/MERGED,2026-05-04,u2,u3,,c9
          CONVERSATION/CLOSED,2026-05-07,u4,u5,,
    expect:
      format: csv
      rows: |
        id_kind,absorbed_id,absorbed_into_id,merged_at
        customer,u1,u2,2026-05-06
        customer,u2,u3,2026-05-04
        conversation,c1,c2,2026-05-06

  - name: dated_closes_reopenings_and_topic_changes_are_events_whatever_the_topics_name
    description: The two additions come out equal, and int_conversation_events keeps one.
    model: stg_gladly__conversation_events
    given:
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          conversation_id,timestamp,event_type,topic_id,topic_name,initiator_type
          c1,2026-05-04,CONVERSATION/TOPIC_ADDED,t1,Return,AGENT
          c1,2026-05-04,CONVERSATION/TOPIC_ADDED,t1,Returns,AGENT
          c1,2026-05-05,CONVERSATION/TOPIC_REMOVED,t1,Returns,AGENT
          c3,2026-05-04,CONVERSATION/CREATED,,,CUSTOMER
          c3,2026-05-04,CONVERSATION/CLOSED,,,RULE
          c3,2026-05-05,CONVERSATION/REOPENED,,,
          c3,,CONVERSATION/CLOSED,,,AGENT
    expect:
      format: csv
      rows: |
        conversation_id,event_kind,topic_id,is_by_agent
        c1,topic_added,t1,true
        c1,topic_added,t1,true
        c1,topic_removed,t1,true
        c3,closed,,false
        c3,reopened,,false

  - name: topic_has_the_name_on_its_latest_named_event_then_the_greatest
    description: By code point, any small letter is greater than a capital.
    model: stg_gladly__topics
    given:
      - {input: ref('topics'), rows: []}
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          topic_id,timestamp,event_type,topic_name
          renamed,2026-05-04,CONVERSATION/TOPIC_ADDED,Returns
          renamed,2026-05-05,CONVERSATION/TOPIC_REMOVED,Refunds
          renamed,2026-05-06,CONVERSATION/TOPIC_ADDED,
          tied,2026-05-04,CONVERSATION/TOPIC_ADDED,Shipping
          tied,2026-05-04,CONVERSATION/TOPIC_ADDED,delivery
          nameless,2026-05-04,CONVERSATION/TOPIC_ADDED,
          ,2026-05-04,CONVERSATION/CLOSED,
    expect:
      format: csv
      rows: |
        topic_id,topic_name
        renamed,Refunds
        tied,delivery
        nameless,

  - name: gladlys_latest_list_names_a_topic_before_any_event_does
    model: stg_gladly__topics
    given:
      - input: ref('topics')
        format: csv
        rows: |
          id,batch_id,name
          listed,1,Returns
          listed,2,Refunds
          listed_blank,2,
      - input: ref('conversation_timestamps')
        format: csv
        rows: |
          topic_id,timestamp,topic_name
          listed,2026-05-04,Sent back
          listed_blank,2026-05-04,Shipping
          unlisted,2026-05-04,Billing
    expect:
      format: csv
      rows: |
        topic_id,topic_name
        listed,Refunds
        listed_blank,Shipping
        unlisted,Billing

  - name: ivr_is_known_only_from_reports_that_have_the_column
    model: stg_gladly__capabilities
    given:
      - input: source('control', 'feeds')
        rows: [{feed: work_sessions}, {feed: conversations}, {feed: conversation_timestamps}]
      - input: source('control', 'batches')
        rows:
          - {feed: contact_timestamps, column_names: timestamp}
          - {feed: contact_timestamps, column_names: "timestamp,final_ivr_selection"}
    expect:
      format: csv
      rows: |
        feed,capability
        work_sessions,chats
        work_sessions,topics
        work_sessions,links
        work_sessions,customer_links
        conversations,closes
        contact_timestamps,ivr
