models:
  - name: fct_qa_answers
    description: >
      One row per counted evaluation and question that it answers, from both QA sheets. Blank and N/A have no row. An
      auto-fail or a new score leaves the answers as they were given.
    data_tests:
      - unique_grain:
          name: fct_qa_answers_grain
          arguments: {columns: [feed, source_file, source_row, question]}
    columns:
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: question, data_type: varchar, description: "Its header, as `questions` spells it."}
      - {name: answer, data_type: varchar, description: As typed.}
      - name: score
        data_type: decimal(24, 6)
        description: From 0 to 1. Yes is 1, No is 0, and a number is divided by the question's maximum.
