models:
  - name: int_redated_rows
    description: >
      One row per agent, link and day after an archive to which an archived row's date was corrected. It still counts on
      the archived day, so it must not count on the new one, however the sheet is sorted, edited or archived afterwards.
    data_tests:
      - unique_grain:
          name: int_redated_rows_grain
          arguments: {columns: [feed, agent_email, link, kpi_date]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: agent_email, description: The row's agent.}
      - {name: link, description: Its link's ids.}
      - {name: kpi_date, description: Its new date.}
      - {name: row_count, description: "How many archived rows of this agent and link have moved, to any day."}
      - {name: kept_cells, description: "Its score and notes, if it arrived with them unchanged."}
