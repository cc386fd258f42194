unit_tests:
  - name: archived_row_is_known_again_on_its_corrected_day
    description: >
      May was archived at batch 1. Batch 2 corrects the dates of moved, rescored, u1 and u2, the last with a new comment,
      and saves twice, which was audited in both months, in another form. Batch 3 edits moved again, and corrects a late
      row that never counted. Batch 4 is June's tab, in which u3 answers again, again is audited again, and copied has a
      new date alone. Later is surveyed again after that.
    model: int_redated_rows
    given:
      - input: source('control', 'archives')
        rows: [{feed: csat, batch_id: 1, from_date: "1900-01-01", before_date: "2026-06-01"}]
      - {input: ref('qa'), rows: []}
      - {input: ref('qa_partner'), rows: []}
      - input: ref('csat')
        format: csv
        rows: |
          date,agent_email,interaction_id,score,comment,valid_from_batch_id,valid_to_batch_id
          2026-05-30,a,/item/moved,4,,1,2
          2026-06-01,a,/item/moved,4,,2,3
          2026-06-01,a,/item/moved,4,noted,3,
          2026-05-30,a,/item/rescored,4,,1,2
          2026-06-01,a,/item/rescored,5,,2,
          2026-05-30,a,/customer/u1,4,,1,2
          2026-06-01,a,/customer/u1,4,,2,
          2026-05-30,a,/customer/u2,4,,1,2
          2026-06-01,a,/customer/u2,4,other words,2,
          2026-05-30,a,/item/twice,4,,1,2
          2026-06-01,a,/item/twice,4,,1,2
          2026-05-30,a,/item/twice,4,resaved,2,4
          2026-06-01,a,/item/twice,4,resaved,2,
          2026-05-30,a,/item/late,4,,2,3
          2026-06-01,a,/item/late,4,,3,
          2026-05-30,a,/customer/u3,4,,1,4
          2026-06-02,a,/customer/u3,4,,4,
          2026-05-30,a,/item/again,4,,1,4
          2026-06-02,a,/item/again,2,,4,
          2026-05-30,a,/item/copied,4,,1,4
          2026-06-02,a,/item/copied,4,,4,
          2026-05-30,a,/item/later,4,,1,4
          2026-06-09,a,/item/later,4,,5,
          2026-05-30,a,no link,4,,1,4
          2026-06-02,a,no link,4,,4,
    expect:
      format: csv
      rows: |
        link,kpi_date,row_count
        /item/moved,2026-06-01,1
        /item/rescored,2026-06-01,1
        /customer/u1,2026-06-01,1
        /customer/u2,2026-06-01,1
        /item/copied,2026-06-02,1

  - name: archived_row_is_followed_through_several_edits
    description: >
      May was archived at batch 1, and stays. One row moves twice with a new score, one by way of a mistyped date, and
      one is cut and pasted back later. Deleted is audited anew, back returns to its day, and both of pair move.
    model: int_redated_rows
    given:
      - input: source('control', 'archives')
        rows: [{feed: csat, batch_id: 1, from_date: "1900-01-01", before_date: "2026-06-01"}]
      - {input: ref('qa'), rows: []}
      - {input: ref('qa_partner'), rows: []}
      - input: ref('csat')
        format: csv
        rows: |
          date,agent_email,interaction_id,score,valid_from_batch_id,valid_to_batch_id
          2026-05-01,a,stays,4,1,
          2026-05-02,a,stays,4,1,
          2026-05-03,a,stays,4,1,
          2026-05-30,a,/item/twice,4,1,2
          2026-06-02,a,/item/twice,5,2,3
          2026-06-03,a,/item/twice,5,3,
          2026-05-30,a,/customer/mistyped,4,1,2
          ,a,/customer/mistyped,4,2,3
          2026-06-30,a,/customer/mistyped,4,3,
          2026-05-30,a,/item/cut,4,1,2
          2026-06-01,a,/item/cut,4,4,
          2026-05-30,a,/item/deleted,4,1,3
          2026-06-05,a,/item/deleted,2,4,
          2026-05-30,a,/item/back,4,1,3
          2026-06-01,a,/item/back,4,3,4
          2026-05-30,a,/item/back,4,4,
          2026-05-29,a,/item/pair,3,1,5
          2026-05-30,a,/item/pair,4,1,5
          2026-06-01,a,/item/pair,3,5,
          2026-06-01,a,/item/pair,4,5,
    expect:
      format: csv
      rows: |
        link,kpi_date,row_count
        /item/twice,2026-06-02,1
        /item/twice,2026-06-03,1
        /customer/mistyped,2026-06-30,1
        /item/cut,2026-06-01,1
        /item/pair,2026-06-01,2

  - name: archived_row_is_known_again_by_its_links_ids_unless_both_have_ids_of_their_own
    model: int_redated_rows
    given:
      - input: source('control', 'archives')
        rows: [{feed: csat, batch_id: 1, from_date: "1900-01-01", before_date: "2026-06-01"}]
      - {input: ref('qa'), rows: []}
      - {input: ref('qa_partner'), rows: []}
      - input: ref('csat')
        format: csv
        rows: |
          date,agent_email,interaction_id,score,valid_from_batch_id,valid_to_batch_id,id
          2026-05-30,a,https://acme.example/item/k1,4,1,2,
          2026-06-01,a,https://acme.example/item/k1?tab=all,4,2,,R1
          2026-05-30,a,/item/k2,4,1,2,R2
          2026-06-01,a,/item/k2,4,2,,R3
    expect:
      rows: [{link: /item/k1, kpi_date: "2026-06-01", row_count: 1}]
