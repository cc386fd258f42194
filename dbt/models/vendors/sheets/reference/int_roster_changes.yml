models:
  - name: int_roster_changes
    description: >
      One row: the last batch of the roster that changed one of this client's rows.
    data_tests:
      - unique_grain:
          name: int_roster_changes_grain
          arguments: {columns: [latest_batch_id]}
    columns:
      - {name: latest_batch_id, description: "That batch, or 0."}
