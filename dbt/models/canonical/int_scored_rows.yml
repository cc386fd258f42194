models:
  - name: int_scored_rows
    description: >
      One row per row of today's QA and CSAT sheets, with its agent, and the reason if it is left out. Scores and
      agents are as adjusted.
    data_tests:
      - unique_grain:
          name: int_scored_rows_grain
          arguments: {columns: [feed, row_key]}
    columns:
      - {name: is_carried, description: "Whether the row has left its sheet, and counts because its day is archived."}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: agent_email, description: '{{ doc("agent_email") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: score, description: '{{ doc("score") }}'}
      - {name: is_satisfied, description: '{{ doc("is_satisfied") }}'}
      - {name: link, description: "The link, as typed."}
      - {name: link_customer_id, description: '{{ doc("link_customer_id") }}'}
      - {name: link_conversation_id, description: '{{ doc("link_conversation_id") }}'}
      - {name: link_item_id, description: '{{ doc("link_item_id") }}'}
      - {name: found_conversation_id, description: "The conversation whose id the link is, or ends in."}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_id, description: '{{ doc("sheet_record_id") }}'}
      - {name: is_auto_fail, description: '{{ doc("is_auto_fail_now") }}'}
      - {name: score_before_auto_fail, description: '{{ doc("typed_score") }}'}
      - {name: comment, description: '{{ doc("survey_comment") }}'}
      - {name: scale_min, description: '{{ doc("lowest_score") }}'}
      - {name: scale_max, description: '{{ doc("highest_score") }}'}
      - {name: satisfied_from, description: '{{ doc("lowest_satisfied_score") }}'}
      - {name: raw_score, description: '{{ doc("raw_score") }}'}
      - {name: raw_eid, description: '{{ doc("raw_eid") }}'}
      - {name: is_adjusted, description: '{{ doc("is_adjusted") }}'}
      - {name: repeated_row_key, description: "The earlier row that it repeats in every cell, if any."}
