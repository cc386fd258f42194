models:
  - name: fct_qa_partner
    description: >
      One row per evaluation in today's partner QA sheet. Day, agent and channel are the row's own, as adjusted.
    data_tests:
      - unique_grain:
          name: fct_qa_partner_grain
          arguments: {columns: [source_file, source_row]}
    columns:
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: qa_score, data_type: "decimal(24, 6)", description: '{{ doc("qa_score") }}'}
      - {name: qa_customer_id, data_type: varchar, description: '{{ doc("qa_customer_id") }}'}
      - {name: qa_conversation_id, data_type: varchar, description: '{{ doc("qa_conversation_id") }}'}
      - {name: qa_item_id, data_type: varchar, description: '{{ doc("qa_item_id") }}'}
      - name: conversation_id
        data_type: varchar
        description: "The conversation that the link names, or its item's. Null when that is not one of ours."
      - {name: record_id, data_type: varchar, description: '{{ doc("sheet_record_id") }}'}
      - {name: is_auto_fail, data_type: boolean, description: '{{ doc("is_auto_fail_now") }}'}
      - {name: score_before_auto_fail, data_type: "decimal(24, 6)", description: '{{ doc("typed_score") }}'}
      - {name: raw_score, data_type: "decimal(24, 6)", description: '{{ doc("raw_score") }}'}
      - {name: raw_eid, data_type: varchar, description: '{{ doc("raw_eid") }}'}
      - {name: is_adjusted, data_type: boolean, description: '{{ doc("is_adjusted") }}'}
