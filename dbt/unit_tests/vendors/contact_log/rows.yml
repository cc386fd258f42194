unit_tests:
  - name: only_an_answered_row_with_an_agent_is_work_and_any_other_says_why
    description: >
      A call that was abandoned with no wait never reached the queue. The last two files have no outcome column. Rows
      that are filtered or ignored warn of nothing.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - <<: &call
              feed: calls
              batch_id: 1
              column_names: outcome handle_time
              is_filtered: false
              queued_at: "2026-05-04 12:00:00"
              outcome: ANSWERED
              agent: a1
            contact_id: k1
          - {<<: *call, contact_id: k2, agent: null}
          - {<<: *call, contact_id: k3, outcome: ABANDONED, wait_time: 0.5}
          - {<<: *call, contact_id: k4, outcome: ABANDONED, wait_time: 0}
          - {<<: *call, contact_id: k5, outcome: ABANDONED, ended_at: "2026-05-04 12:00:00"}
          - {<<: *call, contact_id: k6, outcome: ABANDONED}
          - {<<: *call, contact_id: k7, outcome: UNANSWERED, wait_time: 0}
          - {<<: *call, contact_id: k8, outcome: WAITING}
          - {<<: *call, contact_id: k9, outcome: IGNORED, queued_at: null}
          - {<<: *call, contact_id: k10, outcome: PHANTOM, is_filtered: true}
          - {<<: *call, contact_id: k11, outcome: PHANTOM}
          - {<<: *call, contact_id: k12, outcome: null}
          - {<<: *call, contact_id: k13, queued_at: null}
          - {<<: *call, contact_id: k14, handle_time: -1}
          - {<<: *call, contact_id: k15, column_names: agent, outcome: null}
          - {<<: *call, contact_id: k16, column_names: agent, outcome: null, agent: null}
    expect:
      format: csv
      rows: |
        contact_id,outcome,exclusion_reason,unreadable_values
        k1,answered,,
        k2,answered,no_agent,
        k3,abandoned,abandoned,
        k4,abandoned,not_queued,
        k5,abandoned,not_queued,
        k6,abandoned,abandoned,
        k7,unanswered,unanswered,
        k8,waiting,waiting,
        k9,ignored,ignored,
        k10,,filtered,
        k11,,unreadable,outcome is "PHANTOM"
        k12,,unreadable,outcome is blank
        k13,answered,unreadable,queued_at is blank
        k14,answered,,handle_time is negative
        k15,answered,,
        k16,unanswered,unanswered,

  - name: handle_time_is_talk_plus_hold_and_a_column_that_the_file_lacks_is_unknown
    description: Hold is inside a handle time already. A blank hold is none.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: *call, contact_id: handle, column_names: handle_time hold_time, handle_time: 100, hold_time: 30}
          - {<<: *call, contact_id: blank_handle, column_names: handle_time hold_time, hold_time: 30}
          - {<<: *call, contact_id: talk, column_names: hold_time talk_time, talk_time: 70.5, hold_time: 30}
          - {<<: *call, contact_id: blank_talk, column_names: hold_time talk_time, hold_time: 30}
          - {<<: *call, contact_id: blank_hold, column_names: hold_time talk_time, talk_time: 70}
          - {<<: *call, contact_id: lacks_hold, column_names: talk_time, talk_time: 70}
          - {<<: *call, contact_id: lacks_all, column_names: agent}
    expect:
      format: csv
      rows: |
        contact_id,handle_time,hold_time
        handle,100,30
        blank_handle,,30
        talk,100.5,30
        blank_talk,,30
        blank_hold,70,0
        lacks_hold,70,
        lacks_all,,

  - name: contact_ends_after_its_wait_and_handle_time_unless_the_log_says_when
    description: All were queued at noon. After-contact time comes after the end.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: *call, contact_id: default, wait_time: 20, handle_time: 100.5, after_contact_time: 60}
          - {<<: *call, contact_id: answered_at, answered_at: "2026-05-04 12:00:30", handle_time: 60}
          - {<<: *call, contact_id: no_wait, handle_time: 60}
          - {<<: *call, contact_id: untimed, wait_time: 20}
          - {<<: *call, contact_id: given, wait_time: 20, handle_time: 60, ended_at: "2026-05-05 09:00:00"}
          - {<<: *call, contact_id: abandoned, outcome: ABANDONED, ended_at: "2026-05-04 12:00:45"}
          - {<<: *call, contact_id: bad_end, handle_time: 60, ended_at_text: soon}
    expect:
      format: csv
      rows: |
        contact_id,wait_time,ended_at,exclusion_reason
        default,20,2026-05-04 12:02:00.5,
        answered_at,30,2026-05-04 12:01:30,
        no_wait,,2026-05-04 12:01:00,
        untimed,20,2026-05-04 12:00:20,
        given,20,2026-05-05 09:00:00,
        abandoned,45,2026-05-04 12:00:45,abandoned
        bad_end,,,unreadable

  - name: among_files_an_ended_version_wins_then_the_longest_then_the_last_landed
    description: Another agent, or the same id in another log, is another record. An email is one in any case.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: &first {<<: *call, source_file: a.csv}, contact_id: ended, handle_time: 10}
          - <<: &second {<<: *call, source_file: b.csv, batch_id: 2}
            contact_id: ended
            outcome: WAITING
            handle_time: 99
          - {<<: *first, contact_id: longest, handle_time: 60, after_contact_time: 50}
          - {<<: *second, contact_id: longest, handle_time: 100}
          - {<<: *first, contact_id: tied, agent: A@xo.example, handle_time: 60}
          - {<<: *second, contact_id: tied, agent: a@xo.example, handle_time: 50, after_contact_time: 10}
          - {<<: *first, contact_id: apart, handle_time: 1}
          - {<<: *first, contact_id: apart, agent: A1, handle_time: 2}
          - {<<: *first, contact_id: apart, feed: chats, handle_time: 3}
    expect:
      format: csv
      rows: |
        contact_id,handle_time,version_count
        ended,10,2
        longest,60,2
        tied,50,2
        apart,1,1
        apart,2,1
        apart,3,1

  - name: log_saved_again_beats_its_own_earlier_content_and_keeps_what_it_no_longer_holds
    description: A row that can no longer be read is listed, and its earlier content stands.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: *first, contact_id: lowered, handle_time: 900}
          - {<<: &saved_again {<<: *first, batch_id: 3}, contact_id: lowered, handle_time: 90}
          - {<<: *first, contact_id: dropped, handle_time: 60}
          - {<<: *first, contact_id: a_test, handle_time: 60}
          - {<<: *saved_again, contact_id: a_test, handle_time: 60, outcome: IGNORED}
          - {<<: *first, contact_id: voided, handle_time: 60}
          - {<<: *saved_again, record_hash: h0, contact_id: voided, is_filtered: true, outcome: VOID}
          - {<<: *first, record_hash: h1, contact_id: mended, handle_time: 60, outcome: ANSWRED}
          - {<<: *saved_again, contact_id: mended, handle_time: 60}
          - {<<: *first, contact_id: spoilt, handle_time: 60}
          - {<<: *saved_again, record_hash: h2, contact_id: spoilt, handle_time: 60, outcome: ANSWRED}
    expect:
      format: csv
      rows: |
        contact_id,handle_time,exclusion_reason
        lowered,90,
        dropped,60,
        a_test,60,ignored
        voided,,filtered
        mended,60,
        spoilt,60,
        spoilt,60,unreadable

  - name: filtered_or_ignored_leg_of_a_call_is_listed_and_never_displaces_the_leg_that_counts
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: *call, record_hash: counts, contact_id: k1, source_row: 2, handle_time: 60}
          - {<<: *call, record_hash: ignored_leg, contact_id: k1, source_row: 3, handle_time: 70, outcome: IGNORED}
          - {<<: *call, record_hash: filtered_leg, contact_id: k1, source_row: 4, handle_time: 80, is_filtered: true}
    expect:
      format: csv
      rows: |
        row_key,exclusion_reason
        counts,
        ignored_leg,ignored
        filtered_leg,filtered

  - name: log_row_whose_contact_or_agent_is_no_id_is_no_version_of_another
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: &no_id {<<: *call, contact_id: null, contact_id_text: TBD, unreadable_values: told}, record_hash: h1}
          - {<<: *no_id, record_hash: h2}
          - {<<: *call, record_hash: h3, contact_id: null}
          - {<<: &no_agent {<<: *call, agent: null, agent_text: TBD, unreadable_values: told}, record_hash: h4, contact_id: k1}
          - {<<: *no_agent, record_hash: h5, contact_id: k1}
    expect:
      format: csv
      rows: |
        row_key,exclusion_reason,unreadable_values
        h1,unreadable,told
        h2,unreadable,told
        h3,unreadable,contact_id is blank
        h4,no_agent,told
        h5,no_agent,told

  - name: contact_is_inbound_by_default_and_its_topics_part_at_the_logs_separator
    description: A comma is the separator by default.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        rows:
          - {<<: *call, contact_id: k1, topics: "Billing,Returns"}
          - {<<: *call, contact_id: k2, topics: "Late, again|Returns", topic_separator: "|", direction: OUTBOUND}
    expect:
      rows:
        - {contact_id: k1, direction: INBOUND, topics: "Billing\x1fReturns"}
        - {contact_id: k2, direction: OUTBOUND, topics: "Late, again\x1fReturns"}

  - name: answered_or_final_row_is_not_lost_to_a_longer_one_that_counts_nowhere
    description: >
      A transfer that came back keeps the wait of its first leg. An end before the start is worked out instead, and
      reported.
    model: int_contact_log_rows
    given:
      - input: ref('contact_logs')
        format: csv
        rows: |
          record_hash,feed,batch_id,source_file,source_row,column_names,is_filtered,contact_id,agent,outcome,queued_at,wait_time,handle_time,ended_at
          h1,calls,1,a.csv,2,outcome handle_time,true,draft,a1,ANSWERED,2026-05-04 12:00,0,300,
          h2,calls,2,b.csv,2,outcome handle_time,false,draft,a1,ANSWERED,2026-05-04 12:00,0,200,
          h3,calls,1,a.csv,3,outcome handle_time,false,rang,a1,UNANSWERED,2026-05-04 12:00,0,20,
          h4,calls,1,a.csv,4,outcome handle_time,false,rang,a1,ANSWERED,2026-05-04 12:00,0,15,
          h5,calls,1,a.csv,5,outcome handle_time,false,back,a1,ANSWERED,2026-05-04 12:00,30,60,
          h6,calls,1,a.csv,6,outcome handle_time,false,back,a1,ANSWERED,2026-05-04 12:10,0,180,
          h7,calls,1,a.csv,7,outcome handle_time,false,late,a1,ANSWERED,2026-05-04 23:58,0,420,2026-05-04 00:05
    expect:
      format: csv
      rows: |
        row_key,wait_time,ended_at,has_several_starts,exclusion_reason
        h1,0,2026-05-04 12:05:00,false,filtered
        h2,0,2026-05-04 12:03:20,false,
        h4,0,2026-05-04 12:00:15,false,
        h6,30,2026-05-04 12:13:00,true,
        h7,0,2026-05-05 00:05:00,false,
