models:
  - name: rpt_csat_match_daily
    description: >
      One row per day with a response: how our match and the weekly join fared.
    data_tests:
      - unique_grain:
          name: rpt_csat_match_daily_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: is_complete, data_type: boolean, description: '{{ doc("is_complete") }}'}
      - {name: response_count, data_type: bigint, description: Survey responses.}
      - {name: matched_count, data_type: bigint, description: Responses for which we found a conversation.}
      - name: weekly_join_matched_count
        data_type: bigint
        description: Responses that the weekly join pairs with at least one conversation.
      - name: weekly_join_row_count
        data_type: bigint
        description: "The weekly join's rows: the sum of the responses' match counts."
      - name: weekly_join_extra_count
        data_type: bigint
        description: "Each response's matches beyond its first, summed."
      - name: weekly_join_missed_count
        data_type: bigint
        description: Responses that we match and the weekly join does not.
