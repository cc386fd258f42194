# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_sheets__feed_steps
    description: The steps of the reconciliation that are particular to the sheets.
  - name: stg_sheets__listed_rows
    description: The rows of the sheets that are left out or faulty, besides those of the canonical tables.
  - name: stg_sheets__scores
    description: The sheets' evaluations and survey responses.
  - name: stg_sheets__silver_counts
    description: How many rows Silver holds of each of the sheets, by day.
