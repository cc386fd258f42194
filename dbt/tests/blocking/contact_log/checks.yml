data_tests:
  - name: log_rows_are_accounted_for
    description: Every row of a contact log in Silver is a work session, an older version, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_work_sessions}}}}
