data_tests:
  - name: new_columns
    description: Columns that a source has gained in the batches just loaded.
    config:
      meta:
        dagster: {ref: {name: fct_data_status}}
        fault: [feed, headers]
        is_said_once: true
        summary: >-
          Feeds with a new column: {failure_count:,}.
        subject: "{feed}: {headers}"
        effect: None. The columns are landed, and not read.
        next: If one replaces a column that we read, map it under `columns`.
