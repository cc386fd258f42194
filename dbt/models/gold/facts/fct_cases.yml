models:
  - name: fct_cases
    description: >
      One row per Sprout case with a reply by an XO agent.
    data_tests:
      - unique_grain:
          name: fct_cases_grain
          arguments: {columns: [case_id]}
    columns:
      - {name: case_id, data_type: varchar, description: '{{ doc("case_id") }}'}
      - {name: status, data_type: varchar, description: "OPEN, IN_PROGRESS, ON_HOLD or CLOSED."}
      - {name: created_at, data_type: timestamp, description: "When the case was opened, in UTC."}
      - {name: last_closed_at, data_type: timestamp, description: '{{ doc("last_closed_at") }}'}
      - name: resolution_time
        data_type: decimal(24, 6)
        description: "Seconds from opening to the last close, for a closed case. It is elapsed time, not work time."
