models:
  - name: int_target_rows
    description: >
      One row per row of today's targets sheet. Of two with the same metric, scope and start, the last counts.
    data_tests:
      - unique_grain:
          name: int_target_rows_grain
          arguments: {columns: [source_file, source_row]}
    columns:
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: channel, description: The standard name of the channel that it is for. Null for all.}
      - {name: line_of_business, description: "The line of business that it is for, in upper case. Null for all."}
      - {name: from_date, description: '{{ doc("from_date") }}'}
      - {name: period, description: "week or month, for a total's target. Null for any other."}
      - {name: target, description: '{{ doc("target") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
