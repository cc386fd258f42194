models:
  - name: int_linked_scores
    description: >
      One row per counted evaluation or response, with the conversation that its link leads to.
    data_tests:
      - unique_grain:
          name: int_linked_scores_grain
          arguments: {columns: [feed, source_file, source_row]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: score, description: '{{ doc("score") }}'}
      - {name: is_satisfied, description: '{{ doc("is_satisfied") }}'}
      - {name: link_customer_id, description: '{{ doc("link_customer_id") }}'}
      - {name: link_conversation_id, description: '{{ doc("link_conversation_id") }}'}
      - {name: link_item_id, description: '{{ doc("link_item_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - name: decided_by
        description: >-
          conversation or item when the link settles the matter, found or not. Null when a survey may be matched by its
          customer.
      - name: conversation_id
        description: "The conversation that the link names, or its item's. Null when that is not one of ours."
      - {name: record_id, description: '{{ doc("sheet_record_id") }}'}
      - {name: is_auto_fail, description: '{{ doc("is_auto_fail_now") }}'}
      - {name: score_before_auto_fail, description: '{{ doc("typed_score") }}'}
      - {name: comment, description: '{{ doc("survey_comment") }}'}
      - {name: scale_min, description: '{{ doc("lowest_score") }}'}
      - {name: scale_max, description: '{{ doc("highest_score") }}'}
      - {name: raw_score, description: '{{ doc("raw_score") }}'}
      - {name: raw_eid, description: '{{ doc("raw_eid") }}'}
      - {name: is_adjusted, description: '{{ doc("is_adjusted") }}'}
