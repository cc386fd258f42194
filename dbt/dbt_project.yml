name: xo_data
profile: xo_data
require-dbt-version: [">=1.11.0", "<1.12.0"]

# Runs leave the unit tests unread, which saves parsing them.
model-paths: [models, "{{ 'unit_tests' if var('with_unit_tests', true) else 'no_unit_tests' }}"]

flags:
  send_anonymous_usage_stats: false
  use_colors: false

models:
  xo_data:
    # Silver's models get their settings from macros/silver/history.sql.
    +schema: intermediate
    +materialized: table
    canonical:
      +tags: [has_record_ids]
    gold:
      facts:
        +tags: [has_record_ids]
      +schema: &gold_schema gold
      +contract: &contract {enforced: true}
      +post-hook: &view_without_code "{{ create_view_without_code() }}"
      reports:
        +materialized: view
    metrics:
      +materialized: view
    vendors:
      +materialized: view
      sheets:
        core:
          +tags: [core]
          +materialized: table
          +schema: *gold_schema
          +contract: *contract
          +post-hook: *view_without_code

data_tests:
  xo_data:
    # A check on the sources' quality stores its figures and worst cases; see macros/check_result.sql.
    warning:
      +severity: warn
      +store_failures: true
      +schema: checks
      +fail_calc: max(failure_count)
