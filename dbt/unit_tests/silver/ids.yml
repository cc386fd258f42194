unit_tests:
  - name: error_placeholder_or_rounded_number_is_never_an_id
    description: Each row's name says what it holds. A queue may well be called NA or Pending.
    model: contact_logs
    overrides: {macros: {is_incremental: false}}
    given:
      - {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - input: source('bronze', 'contact_logs')
        format: csv
        rows: |
          record_hash,contact_id,queue
          error,#NAME?,#NAME?
          division,#DIV/0!,#DIV/0!
          missing,#N/A,#N/A
          spanish,#¿NOMBRE?,#¿NOMBRE?
          spanish_division,#¡DIV/0!,#¡DIV/0!
          spanish_missing,#N/D,#N/D
          german,#NV,#NV
          russian,#ЗНАЧ!,#ЗНАЧ!
          russian_missing,#Н/Д,#Н/Д
          calc,Err:502,Err:502
          too_narrow,########,########
          to_come,tbd,tbd
          to_confirm,T.B.C.,T.B.C.
          not_applicable,n/a,n/a
          dash,—,—
          question,???,???
          database,(null),(null)
          rounded,5.20417E+11,5.20417E+11
          rounded_comma,"5,2e+11","5,2e+11"
          word,Pending,Pending
          initials,NA,NA
          part,L1 #REF!,L1 #REF!
          exponent,12e3456,12e3456
          ticket,#1234,#1234
          lettered_ticket,#A12,#A12
          letters,#ABCDEF,#ABCDEF
          hyphen,-Xk2_a,-Xk2_a
          phone,+15550100,+15550100
          longer,TBD1,TBD1
          zero,0,0
          zeros,000,000
          padded,007,007
          report_error,#Error,#Error
          list,"a1, N/A","a1, N/A"
    expect:
      format: csv
      rows: |
        record_hash,contact_id,queue
        error,,
        division,,
        missing,,
        spanish,,
        spanish_division,,
        spanish_missing,,
        german,,
        russian,,
        russian_missing,,
        calc,,
        too_narrow,,
        to_come,,
        to_confirm,,
        not_applicable,,
        dash,,
        question,,
        database,,
        rounded,,
        rounded_comma,,
        word,,Pending
        initials,,NA
        part,,L1 #REF!
        exponent,12e3456,12e3456
        ticket,#1234,#1234
        lettered_ticket,#A12,#A12
        letters,#ABCDEF,#ABCDEF
        hyphen,-Xk2_a,-Xk2_a
        phone,+15550100,+15550100
        longer,TBD1,TBD1
        zero,0,0
        zeros,000,000
        padded,007,007
        report_error,,
        list,"a1, N/A","a1, N/A"
