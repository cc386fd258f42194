# The client is in Chicago, which is 6 hours behind UTC in winter.
unit_tests:
  - name: time_is_read_as_forms_and_programs_write_it_and_a_word_is_no_month
    model: contact_timestamps
    overrides: &first_load {macros: {is_incremental: false}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: America/Chicago}]}
      - input: source('bronze', 'gladly_contact_timestamps')
        rows:
          - {record_hash: t1, timestamp: "2026/12/29 3:05:10 PM GMT-5"}
          - {record_hash: t2, timestamp: "2026/12/29 9:05:10 PM GMT+5:30"}
          - {record_hash: t3, timestamp: "2026-12-29 09:00 UTC+8"}
          - {record_hash: t4, timestamp: "2026-12-29 09:00 UTC\u221203:30"}
          - {record_hash: t5, timestamp: "2026/12/29 11:05:10 PM GMT+11"}
          - {record_hash: t6, timestamp: "2026/12/29 3:05:10\u202fp.\u00a0m. GMT-6"}
          - {record_hash: t7, timestamp: "2026/12/29 12:05:10 a. m."}
          - {record_hash: t8, timestamp: "Tue Mar 03 2026 10:00:00 GMT-0500 (Eastern Standard Time)"}
          - {record_hash: t9, timestamp: "Wed Aug 05 12:00:00 EDT 2026"}
          - {record_hash: t10, timestamp: "2026-03-03 10:00:00 +0100 CET"}
          - {record_hash: t11, timestamp: "2026-07-03 10:00 EST"}
          - {record_hash: t12, timestamp: "2026-07-03 10:00 aest"}
          - {record_hash: t13, timestamp: "3 July 2026 3 pm (PDT)"}
          - {record_hash: t14, timestamp: "2026-07-03 10:00 ET"}
          - {record_hash: t15, timestamp: "2026-01-03 10:00 ET"}
          - {record_hash: t16, timestamp: "2026/07/03 10:00:00 AM AST"}
          - {record_hash: t17, timestamp: "2026-01-03 10:00 CST"}
          - {record_hash: t18, timestamp: "3rd of Sept. 2026 10:00Z"}
          - {record_hash: t19, timestamp: "2026-01-03 10:00 XYZ"}
          - {record_hash: t20, timestamp: "2026-01-03 3:00-4:00"}
          - {record_hash: t21, timestamp: "2026-01-03 15:00 AM"}
          - {record_hash: t22, timestamp: "2026-01-03 10:00 GMT+530"}
          - {record_hash: t23, timestamp: "3 Junk 2026 10:00"}
          - {record_hash: t24, timestamp: "3 Marketing 2026 10:00"}
          - {record_hash: t25, timestamp: "Decline 3 2026 10:00"}
          - {record_hash: t26, timestamp: "Monkey 3 May 2026 10:00"}
          - {record_hash: t27, timestamp: "2026-02-30 10:00"}
    expect:
      format: csv
      rows: |
        record_hash,timestamp
        t1,2026-12-29 20:05:10
        t2,2026-12-29 15:35:10
        t3,2026-12-29 01:00:00
        t4,2026-12-29 12:30:00
        t5,2026-12-29 12:05:10
        t6,2026-12-29 21:05:10
        t7,2026-12-29 06:05:10
        t8,2026-03-03 15:00:00
        t9,2026-08-05 16:00:00
        t10,2026-03-03 09:00:00
        t11,2026-07-03 15:00:00
        t12,2026-07-03 00:00:00
        t13,2026-07-03 22:00:00
        t14,2026-07-03 14:00:00
        t15,2026-01-03 15:00:00
        t16,2026-07-03 14:00:00
        t17,2026-01-03 16:00:00
        t18,2026-09-03 10:00:00
        t19,
        t20,
        t21,
        t22,
        t23,
        t24,
        t25,
        t26,
        t27,

  - name: shared_abbreviation_is_read_in_its_own_zone_and_named_as_ambiguous_elsewhere
    model: contact_timestamps
    overrides: *first_load
    given:
      - *settings
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,timestamp,time_zone
          india,2026-07-03 10:00 IST,Asia/Kolkata
          ireland,2026-07-03 10:00 IST,Europe/Dublin
          britain,2026-07-03 10:00 BST,Europe/London
          china,2026-07-03 10:00 CST,Asia/Shanghai
          philippines,2026-07-03 10:00 PST,Asia/Manila
          pacific,2026-07-03 10:00 PST,
          unsettled,2026-07-03 10:00 IST,
    expect:
      rows:
        - {record_hash: india, timestamp: "2026-07-03 04:30:00", unreadable_values: null}
        - {record_hash: ireland, timestamp: "2026-07-03 09:00:00", unreadable_values: null}
        - {record_hash: britain, timestamp: "2026-07-03 09:00:00", unreadable_values: null}
        - {record_hash: china, timestamp: "2026-07-03 02:00:00", unreadable_values: null}
        - {record_hash: philippines, timestamp: "2026-07-03 02:00:00", unreadable_values: null}
        - {record_hash: pacific, timestamp: "2026-07-03 18:00:00", unreadable_values: null}
        - record_hash: unsettled
          timestamp: null
          unreadable_values: >-
            timestamp has an ambiguous zone, IST (set timezone, or write an offset such as +05:30), and is
            "2026-07-03 10:00 IST"

  - name: score_is_read_beside_its_label_and_never_out_of_other_text
    model: csat
    overrides: *first_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - {input: "source('control', 'batches')", rows: [{feed: csat, batch_id: 1}]}
      - input: source('bronze', 'gsheet_csat')
        format: csv
        rows: |
          batch_id,record_hash,score
          1,s1,5 - Delighted
          1,s2,1 (Poor)
          1,s3,4 stars
          1,s4,1 Star
          1,s5,2 – Meh
          1,s6,3 = So-so
          1,s7,5. Superb
          1,s8,5 Very satisfied
          1,s9,Very good (4)
          1,s10,Excellent - 5
          1,s11,"4,5 stars"
          1,s12,4★
          1,s13,★★★☆☆
          1,s14,4 out of 5
          1,s15,4/5 stars
          1,s16,85% - Pass
          1,s17,-1
          1,s18,4-5
          1,s19,4 - 5
          1,s20,3 of 10
          1,s21,4 or 5 stars
          1,s22,4-May
          1,s23,May-4
          1,s24,3 calls
          1,s25,7 (minutes)
          1,s26,7:30
          1,s27,0 - N/A
          1,s28,6 - Not applicable
          1,s29,see row (4)
          1,s30,Good
    expect:
      format: csv
      rows: |
        record_hash,score,score_out_of
        s1,5,
        s2,1,
        s3,4,
        s4,1,
        s5,2,
        s6,3,
        s7,5,
        s8,5,
        s9,4,
        s10,5,
        s11,4.5,
        s12,4,
        s13,3,
        s14,4,5
        s15,4,5
        s16,85,100
        s17,-1,
        s18,,
        s19,,
        s20,,
        s21,,
        s22,,
        s23,,
        s24,,
        s25,,
        s26,,
        s27,,
        s28,,
        s29,,
        s30,,
