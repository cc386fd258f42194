models:
  - name: int_unknown_agents
    description: >
      One row per source row whose agent was not found and is probably XO's, with the row of the roster that names them
      for other days, if there is one.
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: agent, description: How the row names them.}
      - {name: is_score, description: Whether it is an evaluation or a survey.}
      - {name: resembles, description: "What the roster has that is nearly the same, if anything."}
      - {name: roster_eid, description: The EID in that row of the roster.}
      - {name: roster_name, description: The name in it.}
      - {name: roster_file, description: Its file or tab.}
      - {name: roster_row, description: Its row.}
      - {name: from_date, description: Its first day.}
      - {name: to_date, description: Its last day.}
      - {name: is_roster_row_deleted, description: "Whether it has left the roster, and is only kept."}
      - {name: is_roster_row_unusable, description: Whether it is left out for a fault of its own.}
      - {name: is_rosters_fault, description: "Whether it is unusable, or five or more rows lie outside its dates."}
