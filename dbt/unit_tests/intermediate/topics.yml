unit_tests:
  - name: only_active_topics_share_a_conversation
    model: int_active_topics
    given:
      - input: ref('fct_conversation_topics')
        format: csv
        rows: |
          conversation_id,topic_id,is_active
          c1,t1,true
          c1,t2,true
          c1,t3,false
          c2,t1,true
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,topic_count
        c1,t1,2
        c1,t2,2
        c2,t1,1

  - name: rounding_remainder_goes_to_the_first_topic
    model: int_topic_shares
    given:
      - input: ref('int_topic_records')
        format: csv
        rows: |
          topic_id,topic_count,is_first_topic,contacts__count,handle_time__total
          a,3,true,1,200
          b,3,false,1,200
          c,3,false,1,200
          c,1,true,1,
    expect:
      format: csv
      rows: |
        topic_id,contacts__count,handle_time__total,csat__total
        a,0.333334,66.666666,
        b,0.333333,66.666667,
        c,1.333333,66.666667,
