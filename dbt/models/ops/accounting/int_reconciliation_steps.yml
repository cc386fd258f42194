models:
  - name: int_reconciliation_steps
    description: >
      One row per configured feed and step. It is stored, because it counts all of Silver, and must describe the same
      build as the Gold beside it.
    data_tests:
      - unique_grain:
          name: int_reconciliation_steps_grain
          arguments: {columns: [feed, step]}
          config: {tags: [development]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: step_number, description: "The step's place in its feed, from 1."}
      - {name: step, description: What adds or removes the rows.}
      - {name: row_count, description: "Rows, negative where they leave."}
      - {name: gold_table, description: The table that in_gold counts.}
