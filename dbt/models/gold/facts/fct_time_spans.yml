models:
  - name: fct_time_spans
    description: >
      One row per piece of an XO agent's time that counts. A span is cut at local midnight, and wherever one that
      started later interrupts it, so a source row can have several pieces and no two of an agent's overlap.
    data_tests:
      - unique_grain:
          name: fct_time_spans_grain
          arguments: {columns: [row_key, started_at], nullable: [started_at]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: agent_as_given, data_type: varchar, description: "The agent, as the source names them."}
      - {name: status, data_type: varchar, description: "The agent's status, as the source writes it."}
      - name: status_class
        data_type: varchar
        description: The list under `statuses` that has it (productive, billable or unbilled), or else unclassified.
      - name: started_at
        data_type: timestamp
        description: When the piece began, in UTC. Null where the source gives only a day and a duration.
      - {name: ended_at, data_type: timestamp, description: "When the piece ended, in UTC. Null likewise."}
      - {name: seconds, data_type: "decimal(24, 6)", description: How long the piece lasted.}
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: row_key, data_type: varchar, description: '{{ doc("row_key") }}'}
