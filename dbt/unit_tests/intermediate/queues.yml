unit_tests:
  - name: inbox_is_xos_as_the_glossary_says_or_unless_others_answered_most_of_its_month
    description: Half is not most, and an answer with no agent is nobody else's.
    model: int_inbox_months
    given:
      - {input: ref('int_queue_days'), rows: [{kpi_date: 2026-06-01}]}
      - input: ref('dim_inbox')
        rows: [{inbox_id: ours, staffed_by: XO}, {inbox_id: theirs, staffed_by: CLIENT}, {inbox_id: half}]
      - input: ref('int_queued_contacts')
        format: csv
        rows: |
          inbox_id,kpi_date,outcome,is_answered_by_xo
          ours,2026-05-04,answered,false
          theirs,2026-05-04,answered,true
          half,2026-05-04,answered,false
          half,2026-05-31,answered,
          ,2026-05-04,answered,false
          ,2026-05-04,abandoned,
          ,2026-05-04,waiting,
          ,2026-06-01,answered,true
    expect:
      format: csv
      rows: |
        inbox_id,month_start_date,is_xo_inbox
        ours,2026-05-01,true
        ours,2026-06-01,true
        theirs,2026-05-01,false
        theirs,2026-06-01,false
        half,2026-05-01,true
        half,2026-06-01,true
        ,2026-05-01,false
        ,2026-06-01,true

  - name: glossary_can_say_who_staffs_the_contacts_with_no_inbox
    model: int_inbox_months
    given:
      - {input: ref('int_queue_days'), rows: []}
      - {input: ref('dim_inbox'), rows: [{inbox_id: (blank), staffed_by: XO}]}
      - {input: ref('int_queued_contacts'), rows: [{kpi_date: 2026-05-04, outcome: answered, is_answered_by_xo: false}]}
    expect:
      rows: [{inbox_id: null, is_xo_inbox: true}]

  - name: backlog_is_counted_to_the_last_day_that_a_queues_feed_tells_of
    description: A quiet day that was asked for counts. A mistyped year does not, nor a feed that has no queue.
    model: int_queue_days
    given:
      - input: ref('int_queued_contacts')
        format: csv
        rows: |
          feed,kpi_date,left_date,arrived_at
          calls,2026-05-01,2026-05-02,2026-05-05
          calls,2062-05-01,,2026-05-05
      - {input: ref('int_work_sessions'), rows: [{feed: outbound, kpi_date: 2026-05-04}]}
      - {input: "source('control', 'feed_days')", rows: [{feed: calls, kpi_date: 2026-05-03}]}
    expect:
      rows: [{kpi_date: 2026-05-01}, {kpi_date: 2026-05-02}, {kpi_date: 2026-05-03}]
