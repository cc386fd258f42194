# record_hash stands for a row's cells. An incremental model returns only the versions that it adds or replaces.
unit_tests:
  - name: record_landed_again_is_one_version_at_the_place_last_seen
    model: contact_timestamps
    overrides: &first_load {macros: {is_incremental: false}}
    given:
      - &settings {input: "source('control', 'settings')", rows: [{timezone: UTC}]}
      - input: source('bronze', 'gladly_contact_timestamps')
        format: csv
        rows: |
          record_hash,batch_id,source_file_number,source_row
          repeated,9,3,20
          repeated,10,1,20
          repeated,10,2,10
          repeated,10,2,9
          single,9,1,2
    expect:
      format: csv
      rows: |
        record_hash,batch_id,source_file_number,source_row
        repeated,10,2,10
        single,9,1,2

  - name: snapshots_absorbed_together_keep_every_step_of_the_history
    description: Snapshot 2 edits a row, 4 undoes the edit, and 5 is empty. Batch 3 is another sheet's.
    model: qa
    overrides: *first_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - input: source('control', 'batches')
        format: csv
        rows: |
          feed,batch_id
          qa,1
          qa,2
          csat,3
          qa,4
          qa,5
      - input: source('bronze', 'gsheet_qa')
        format: csv
        rows: |
          batch_id,record_hash
          1,untouched
          1,original
          2,untouched
          2,edited
          4,untouched
          4,original
    expect:
      format: csv
      rows: |
        record_hash,valid_from_batch_id,valid_to_batch_id
        untouched,1,5
        original,1,2
        edited,2,4
        original,4,5

  - name: edit_ends_one_version_and_starts_another
    model: qa
    overrides: &later_load {macros: {is_incremental: true}}
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - &two_snapshots
        input: source('control', 'batches')
        rows:
          - {feed: qa, batch_id: 1, landed_at: "2026-05-04 06:00:00"}
          - {feed: qa, batch_id: 2, landed_at: "2026-05-05 06:00:00"}
      - input: this
        format: csv
        rows: |
          record_hash,copy_number,score,batch_id,valid_from_batch_id,valid_from
          original,1,80,1,1,2026-05-04 06:00:00
      - input: source('bronze', 'gsheet_qa')
        rows: [{batch_id: 2, record_hash: edited, score: "90"}]
    expect:
      format: csv
      rows: |
        version_key,score,valid_from,valid_to
        original-1-1,80,2026-05-04 06:00:00,2026-05-05 06:00:00
        edited-1-2,90,2026-05-05 06:00:00,

  - name: sorting_moves_versions_and_equal_rows_stay_apart
    description: The sheet is sorted, and one of three equal rows is deleted.
    model: qa
    overrides: *later_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - *two_snapshots
      - input: this
        format: csv
        rows: |
          record_hash,copy_number,source_row,batch_id,valid_from_batch_id
          single,1,2,1,1
          equal,1,3,1,1
          equal,2,4,1,1
          equal,3,5,1,1
      - input: source('bronze', 'gsheet_qa')
        format: csv
        rows: |
          batch_id,record_hash,source_row
          2,equal,2
          2,equal,3
          2,single,4
    expect:
      format: csv
      rows: |
        version_key,source_row,valid_to_batch_id
        equal-1-1,2,
        equal-2-1,3,
        equal-3-1,5,2
        single-1-1,4,

  - name: undone_edit_starts_a_new_version_and_leaves_the_old_one_closed
    model: qa
    overrides: *later_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - input: source('control', 'batches')
        rows: [{feed: qa, batch_id: 1}, {feed: qa, batch_id: 2}, {feed: qa, batch_id: 3}]
      - &edited_in_second_snapshot
        input: this
        format: csv
        rows: |
          record_hash,copy_number,batch_id,valid_from_batch_id,valid_to_batch_id
          original,1,1,1,2
          edited,1,2,2,
      - input: source('bronze', 'gsheet_qa')
        rows: [{batch_id: 3, record_hash: original}]
    expect:
      rows:
        - {version_key: edited-1-2, valid_to_batch_id: 3}
        - {version_key: original-1-3, valid_to_batch_id: null}

  - name: emptied_sheet_ends_every_version
    model: qa
    overrides: *later_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - *two_snapshots
      - input: this
        rows: [{record_hash: original, copy_number: 1, batch_id: 1, valid_from_batch_id: 1}]
      - {input: "source('bronze', 'gsheet_qa')", rows: []}
    expect:
      rows: [{version_key: original-1-1, valid_to_batch_id: 2}]

  - name: snapshots_absorbed_twice_change_nothing
    model: qa
    overrides: *later_load
    given:
      - {input: "source('control', 'last_seen_rows')", rows: []}
      - *settings
      - *two_snapshots
      - *edited_in_second_snapshot
      - input: source('bronze', 'gsheet_qa')
        rows: [{batch_id: 1, record_hash: original}, {batch_id: 2, record_hash: edited}]
    expect:
      rows: []

  - name: kept_rows_last_until_the_end_of_their_journey_and_an_added_copy_gets_its_own_number
    model: qa
    overrides: *first_load
    given:
      - *settings
      - input: source('control', 'batches')
        rows: [{feed: qa, batch_id: 1}, {feed: qa, batch_id: 2, is_whole: false}, {feed: qa, batch_id: 3, is_whole: false}]
      - input: source('control', 'last_seen_rows')
        format: csv
        rows: |
          feed,batch_id,source_file_number,block_number,first_row,last_row,last_batch_id,shift
          qa,1,1,0,2,2,3,5
          qa,1,1,0,3,3,2,0
          csat,1,1,0,4,4,3,0
      - input: source('bronze', 'gsheet_qa')
        format: csv
        rows: |
          batch_id,source_file_number,source_row,record_hash
          1,1,2,stays
          1,1,3,leaves later
          1,1,4,leaves first
          3,1,2,stays
    expect:
      format: csv
      rows: |
        record_hash,copy_number,source_row,valid_from_batch_id,valid_to_batch_id
        stays,1,7,1,
        leaves later,1,3,1,3
        leaves first,1,4,1,2
        stays,2,2,3,
