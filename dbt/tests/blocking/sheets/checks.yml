data_tests:
  - name: sheets_hold_their_latest_snapshot
    description: Each sheet and list has as many current rows in Silver as its latest snapshot had.
    config: {meta: {dagster: {ref: {name: qa}}}}
