models:
  - name: int_unmatched_rows
    description: One row per work session or score whose agent is not on the roster for its day.
    data_tests:
      - unique_grain:
          name: int_unmatched_rows_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: agent, description: "Their email where one is known, or else what the source calls them."}
      - {name: agent_as_typed, description: What the source calls them.}
      - {name: is_score, description: Whether it is an evaluation or a survey.}
      - name: is_one_of_many
        description: Whether its sheet or log has more such rows, that week or month, than `max_unmatched` allows.
