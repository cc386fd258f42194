# Their columns are those of the canonical tables: see macros/canonical.sql.
models:
  - name: stg_time_log__silver_counts
    description: How many rows Silver holds of the time log, by day.
  - name: stg_time_log__time_spans
    description: Every row of the time log, as a span or as an amount of time on a day.
