# Overriding declared_staging leaves out the other vendors, so that a new one changes no test here.
unit_tests:
  - name: sheet_row_is_left_out_for_the_first_reason_that_applies
    description: Only a is on the roster. A repeat is a duplicate only with an id in its link.
    model: int_raw_scores
    overrides: &sheets_alone
      macros: {declared_staging: {scores: [stg_sheets__scores], link_targets: []}}
    given:
      - &no_sessions {input: ref('int_work_sessions'), rows: []}
      - &spellings {input: ref('int_channel_spellings'), rows: [{spelling_key: CHAT, channel: Chat}]}
      - &roster
        input: ref('int_roster_matches')
        rows: [{match_on: email, match_value: a@xo.example, from_date: "2026-05-04", to_date: "2026-05-05", eid: E1}]
      - input: ref('stg_sheets__scores')
        format: csv
        rows: |
          source_row,kpi_date,agent_email,link,channel_as_typed,is_repeat,exclusion_reason
          3,,b@xo.example,/item/k1,CHAT,true,bad_date
          5,2026-05-04,b@xo.example,/item/k1,CHAT,true,bad_score
          6,2026-05-04,b@xo.example,/item/k1,CHAT,false,
          7,2026-05-04,b@xo.example,/item/k1,CHAT,true,
          8,2026-05-04,a@xo.example,,CHAT,false,
          9,2026-05-05,a@xo.example,,,false,
          10,2026-05-06,a@xo.example,,CHAT,false,
          11,2026-05-04,a@xo.example,/customer/u1,CHAT,true,
          12,2026-05-04,a@xo.example,/conversation/c1,CHAT,true,
          13,2026-05-04,a@xo.example,no link,CHAT,true,
    expect:
      format: csv
      rows: |
        source_row,eid,channel,exclusion_reason
        3,,Chat,bad_date
        5,,Chat,bad_score
        6,,Chat,not_on_roster
        7,,Chat,duplicate
        8,E1,Chat,
        9,E1,Unknown,
        10,,Chat,not_on_roster
        11,E1,Chat,duplicate
        12,E1,Chat,duplicate
        13,E1,Chat,

  - name: id_in_a_link_stops_at_a_slash_query_fragment_or_space
    model: int_raw_scores
    overrides: *sheets_alone
    given:
      - *no_sessions
      - *spellings
      - *roster
      - input: ref('stg_sheets__scores')
        rows:
          - {source_row: 2, link: "https://acme.example/customer/uA-1/conversation/c_B2/item/k3"}
          - {source_row: 3, link: "https://acme.example/customer/u1?tab=2"}
          - {source_row: 4, link: "https://acme.example/conversation/c1#top"}
          - {source_row: 5, link: "see /item/k1 for the call"}
          - {source_row: 6, link: "https://acme.example/customer/"}
    expect:
      format: csv
      rows: |
        source_row,link_customer_id,link_conversation_id,link_item_id
        2,uA-1,c_B2,k3
        3,u1,,
        4,,c1,
        5,,,k1
        6,,,

  - name: link_finds_a_conversation_by_its_id_or_a_url_that_ends_in_it
    description: >
      There are tickets 123 and 2. A link that names a customer is to another system. A repeat is a duplicate once its
      link has found a ticket.
    model: int_raw_scores
    overrides: &with_logs
      macros: {declared_staging: {scores: [stg_sheets__scores], link_targets: [stg_contact_log__link_targets]}}
    given:
      - *no_sessions
      - *spellings
      - *roster
      - input: ref('stg_contact_log__link_targets')
        rows: [{link_id: "123", conversation_id: "desk:123"}, {link_id: "2", conversation_id: "desk:2"}]
      - input: ref('stg_sheets__scores')
        rows:
          - {<<: &audit {feed: qa, kpi_date: "2026-05-04", agent_email: a@xo.example}, row_key: bare, link: "123"}
          - {<<: *audit, row_key: path, link: "https://desk.example/tickets/123"}
          - {<<: *audit, row_key: tail, link: "https://desk.example/tickets/123/?page=2"}
          - {<<: *audit, row_key: query, link: "https://desk.example/view?ticket=123"}
          - {<<: *audit, row_key: fragment, link: "https://desk.example/#/tickets/123"}
          - {<<: *audit, row_key: longer, link: "https://desk.example/tickets/9123"}
          - {<<: *audit, row_key: page, link: "https://desk.example/tickets/999?page=2"}
          - {<<: *audit, row_key: customer, link: "https://acme.example/customer/123"}
          - {<<: *audit, row_key: repeat, link: "123", is_repeat: true}
    expect:
      format: csv
      rows: |
        row_key,found_conversation_id,exclusion_reason
        bare,desk:123,
        path,desk:123,
        tail,desk:123,
        query,desk:123,
        fragment,desk:123,
        longer,,
        page,,
        customer,,
        repeat,desk:123,duplicate

  - name: id_that_two_systems_have_is_the_one_that_the_rows_agent_worked_on_or_neither
    description: The agent is E1, who worked twice on call 1, on neither 2, and on both 3.
    model: int_raw_scores
    overrides: *with_logs
    given:
      - *spellings
      - *roster
      - input: ref('stg_contact_log__link_targets')
        format: csv
        rows: |
          link_id,conversation_id
          1,calls:1
          1,desk:1
          2,calls:2
          2,desk:2
          3,calls:3
          3,desk:3
      - input: ref('int_work_sessions')
        format: csv
        rows: |
          conversation_id,eid
          calls:1,E1
          calls:1,E1
          desk:1,E2
          desk:2,E2
          calls:3,E1
          desk:3,E1
      - input: ref('stg_sheets__scores')
        rows:
          - {<<: *audit, row_key: one, link: "1"}
          - {<<: *audit, row_key: neither, link: "2"}
          - {<<: *audit, row_key: both, link: "3"}
    expect:
      format: csv
      rows: |
        row_key,found_conversation_id
        one,calls:1
        neither,
        both,
