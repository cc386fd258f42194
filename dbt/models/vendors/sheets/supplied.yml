# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_sheets__answers
    description: The evaluations' answers, but for blanks and N/A. One that cannot be used has a fault and no score.
  - name: stg_sheets__feed_steps
    description: The steps of the reconciliation that are particular to the sheets.
  - name: stg_sheets__listed_rows
    description: The rows of the sheets that are left out or faulty, besides those of the canonical tables.
    data_tests:
      - unique_grain:
          name: stg_sheets__listed_rows_grain
          arguments: {columns: [feed, row_key]}
          config: {tags: [development]}
  - name: stg_sheets__scores
    description: The sheets' evaluations and survey responses.
    data_tests:
      - unique_grain:
          name: stg_sheets__scores_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: answers, description: "An evaluation's answers, as the load packed them."}
  - name: stg_sheets__silver_counts
    description: How many rows Silver holds of each of the sheets, by day.
