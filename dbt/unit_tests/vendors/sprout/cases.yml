unit_tests:
  - name: case_is_its_latest_extraction_even_if_since_reopened
    model: int_cases
    given:
      - input: ref('cases')
        format: csv
        rows: |
          case_id,source_kind,batch_id,source_row,status,last_closed_time
          closed,api,1,4,OPEN,
          closed,api,2,2,CLOSED,2026-05-05
          reopened,api,1,5,CLOSED,2026-05-04
          reopened,api,2,3,OPEN,2026-05-04
          ,api,2,4,OPEN,
    expect:
      format: csv
      rows: |
        case_id,status,last_closed_at
        closed,CLOSED,2026-05-05
        reopened,OPEN,2026-05-04

  - name: case_has_its_own_tags_and_those_of_every_group_in_its_messages_latest_extraction
    description: Tag 9 was taken off m1 before batch 2. m2 is in no case.
    model: int_case_tags
    given:
      - {input: "source('control', 'lists')", rows: []}
      - {input: ref('tags'), rows: []}
      - input: ref('int_cases')
        rows:
          - {case_id: c1, tags: '[{"tag_id":1,"updated_by":"urn:spt:core:account_login:77"},{"tag_id":"2"}]'}
          - {case_id: c2, tags: "[]"}
      - input: ref('int_messages')
        rows: [{message_id: m1, batch_id: 2, case_id: c1}, {message_id: m2, batch_id: 2}]
      - input: ref('messages')
        rows:
          - {guid: m1, batch_id: 1, internal_tags: '[{"id":9}]'}
          - {guid: m1, batch_id: 2, internal_tags: '[{"id":1},{"id":3}]'}
          - {guid: m1, batch_id: 2, internal_tags: '[{"id":4}]'}
          - {guid: m2, batch_id: 2, internal_tags: '[{"id":5}]'}
    expect:
      format: csv
      rows: |
        case_id,tag_id
        c1,1
        c1,2
        c1,3
        c1,4

  - name: only_a_label_is_a_topic_and_stays_one_once_deleted
    description: Tag 3 has left Sprout's list, and tag 5 was never seen on it.
    model: int_case_tags
    given:
      - {input: "source('control', 'lists')", rows: [{list_name: article_hosts, item: help.acme.example}]}
      - &no_messages {input: ref('int_messages'), rows: []}
      - &no_versions {input: ref('messages'), rows: []}
      - &five_tags
        input: ref('int_cases')
        rows: [{case_id: c1, tags: '[{"tag_id":1},{"tag_id":2},{"tag_id":3},{"tag_id":4},{"tag_id":5}]'}]
      - &tags
        input: ref('tags')
        format: csv
        rows: |
          tag_id,text,type,batch_id,valid_to_batch_id
          1,Invoices,LABEL,1,2
          1,Billing,LABEL,2,
          2,Spring,CAMPAIGN,2,
          3,Delivery,LABEL,1,2
          4,Urgent,LABEL,2,
    expect:
      format: csv
      rows: |
        tag_id,is_topic
        1,true
        2,false
        3,true
        4,true
        5,false

  - name: clients_list_narrows_the_labels_by_name_or_id
    model: int_case_tags
    given:
      - *no_messages
      - *no_versions
      - *five_tags
      - *tags
      - input: source('control', 'lists')
        format: csv
        rows: |
          list_name,item
          topic_tags,BILLING
          topic_tags,Spring
          topic_tags,3
    expect:
      format: csv
      rows: |
        tag_id,is_topic
        1,true
        2,false
        3,true
        4,false
        5,false

  - name: cases_topics_stand_from_its_first_message_and_other_tags_are_none
    model: stg_sprout__conversation_events
    given:
      - &case_tags
        input: ref('int_case_tags')
        format: csv
        rows: |
          case_id,tag_id,tag_name,is_topic
          c1,1,Billing,true
          c1,2,Delivery,true
          c2,1,Billing,true
          c2,3,Spring,false
      - input: ref('int_messages')
        format: csv
        rows: |
          case_id,sent_at
          c1,2026-05-05
          c1,2026-05-04
          c2,2026-05-06
    expect:
      format: csv
      rows: |
        conversation_id,topic_id,event_kind,event_at
        c1,1,topic_added,2026-05-04
        c1,2,topic_added,2026-05-04
        c2,1,topic_added,2026-05-06

  - name: each_tag_that_is_a_topic_is_named_once
    model: stg_sprout__topics
    given: [*case_tags]
    expect:
      rows: [{topic_id: "1", topic_name: Billing}, {topic_id: "2", topic_name: Delivery}]
