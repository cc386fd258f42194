data_tests:
  - name: unexpected_values
    description: Statuses, directions, initiators and kinds of event or post that the vendors do not document.
    config:
      meta:
        dagster: {ref: {name: agg_agent_daily}}
        fault: [feed, column, value]
        summary: >-
          Values that the vendor does not document: {failure_count:,}, on {row_count:,} rows.
        subject: "{feed}: {column} is {value}"
        effect: A rule that looks for a known value passes those rows over.
        next: If one is a new name for a value that a metric reads, the model must learn it.
