models:
  - name: fct_csat
    description: >
      One row per survey response, with at most one conversation. Day, agent and channel are the row's own, as adjusted.
    data_tests:
      - unique_grain:
          name: fct_csat_grain
          arguments: {columns: [source_file, source_row]}
    columns:
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: csat_score, data_type: "decimal(24, 6)", description: '{{ doc("csat_score") }}'}
      - {name: is_satisfied, data_type: boolean, description: '{{ doc("is_satisfied") }}'}
      - {name: gladly_customer_id, data_type: varchar, description: "The customer in the link, after merges."}
      - name: conversation_id
        data_type: varchar
        description: The one best conversation. Null when match_method is none.
      - name: match_method
        data_type: varchar
        description: "The step that found the conversation: conversation, item, recent_contact, recent_close, or none."
      - name: weekly_join_match_count
        data_type: bigint
        description: "How many conversations the weekly join (customer, channel, week of the last close) pairs it with."
      - {name: record_id, data_type: varchar, description: '{{ doc("sheet_record_id") }}'}
      - {name: comment, data_type: varchar, description: '{{ doc("survey_comment") }}'}
      - {name: scale_min, data_type: "decimal(24, 6)", description: '{{ doc("lowest_score") }}'}
      - {name: scale_max, data_type: "decimal(24, 6)", description: '{{ doc("highest_score") }}'}
      - {name: is_auto_fail, data_type: boolean, description: '{{ doc("is_auto_fail_now") }}'}
      - {name: raw_score, data_type: "decimal(24, 6)", description: '{{ doc("raw_score") }}'}
      - {name: raw_eid, data_type: varchar, description: '{{ doc("raw_eid") }}'}
      - {name: is_adjusted, data_type: boolean, description: '{{ doc("is_adjusted") }}'}
