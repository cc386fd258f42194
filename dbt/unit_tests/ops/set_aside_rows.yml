unit_tests:
  - name: only_a_new_exclusion_or_resubmission_sets_a_row_aside
    description: >
      Batch 3 of each sheet is new, and so are the settings. R1 is resubmitted with another link, and R2 as void. R3
      gains its id by the setting, and so do the rows of R4, which are different evaluations.
    model: int_set_aside_rows
    given:
      - input: source('control', 'causes')
        rows: [{feed: qa, first_batch_id: 3}, {feed: adjustments, first_batch_id: 3}, {cause: new settings}]
      - input: ref('int_adjustments')
        format: csv
        rows: |
          feed,row_key,batch_id,state,action
          csat,old,2,applied,exclude
          csat,new,3,applied,exclude
          csat,waiting,3,pending,exclude
      - input: ref('int_scored_rows')
        format: csv
        rows: |
          feed,row_key,record_id,batch_id,link,exclusion_reason
          qa,first,R1,1,/item/a,superseded
          qa,second,R1,2,/item/b,superseded
          qa,third,R1,3,/item/c,
          qa,voided,R2,1,,superseded
          qa,void,R2,3,,filtered
          qa,same_link,R3,1,/item/d,superseded
          qa,kept,R3,1,/item/d?tab=all,
          qa,other_link,R4,1,/item/e,superseded
          qa,last,R4,2,/item/f,
    expect:
      rows: [{row_key: new}, {row_key: second}, {row_key: voided}, {row_key: same_link}]
