models:
  - name: int_silver_counts
    description: >
      One row per feed and day, with how many rows Silver holds. For a sheet or list, those of its latest snapshot.
    data_tests:
      - unique_grain:
          name: int_silver_counts_grain
          arguments: {columns: [feed, kpi_date], nullable: [kpi_date]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: kpi_date, description: The day of the rows. Null for those that have none.}
      - {name: row_count, description: The rows.}
      - {name: latest_batch_id, description: The last batch that brought one.}
