models:
  - name: int_outranked_versions
    description: >
      One row per version of a record that landed later than the one that counts, in another file, and differs from it
      in a figure.
    data_tests:
      - unique_grain:
          name: int_outranked_versions_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: winning_file, description: The file whose version counts.}
      - {name: winning_row, description: Its row there.}
      - {name: kpi_date, description: The day of the version that counts.}
