unit_tests:
  - name: agent_who_is_nearly_on_the_roster_is_doubted_and_the_clients_own_are_not
    description: shop.example is the client's domain, in which two of ours have a second address.
    model: int_doubtful_agents
    given:
      - input: ref('int_roster_rows')
        format: csv
        rows: |
          eid,agent_full_name,agent_id,agent_email,all_emails
          E1,Ana Uno,a1; a2,ana@xo.example,ana@xo.example ana.uno@shop.example
          E2,Bo Dos,0042,bo@xo.example,bo@xo.example agent001@shop.example
      - input: ref('int_unmatched_rows')
        format: csv
        rows: |
          agent,agent_as_typed
          ana@xo.exmaple,ana@xo.exmaple
          anna@xo.example,anna@xo.example
          ana.nuo@shop.example,ana.nuo@shop.example
          bo@shop.example,bo@shop.example
          new@xo.example,new@xo.example
          new@x0.example,new@x0.example
          Ana Unno,Ana Unno
          A1,A1
          42,42
          a2,a2
          bo@xo.example,bo@xo.example
          jo@shop.example,jo@shop.example
          agent011@shop.example,agent011@shop.example
          cy@hp.example,cy@hp.example
          a3,a3
          (blank),
    expect:
      format: csv
      rows: |
        agent,resembles,is_likely_ours
        ana@xo.exmaple,ana@xo.example,true
        anna@xo.example,,true
        ana.nuo@shop.example,ana.uno@shop.example,true
        bo@shop.example,bo@xo.example,true
        new@xo.example,,true
        new@x0.example,@xo.example,true
        Ana Unno,ana uno,true
        A1,a1,true
        42,0042,true
        a2,,false
        bo@xo.example,,true
