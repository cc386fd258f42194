models:
  - name: int_weekly_join
    description: >
      One row per response and conversation with the same customer and channel, last closed in the response's week. It
      stands beside our own match for comparison.
    data_tests:
      - unique_grain:
          name: int_weekly_join_grain
          arguments: {columns: [source_file, source_row, conversation_id]}
    columns:
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: csat_score, description: '{{ doc("csat_score") }}'}
