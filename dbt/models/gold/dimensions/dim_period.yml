models:
  - name: dim_period
    description: >
      One row per week and month that has a day in dim_date.
    data_tests:
      - unique_grain:
          name: dim_period_grain
          arguments: {columns: [period, period_start_date]}
    columns:
      - {name: period, data_type: varchar, description: '{{ doc("period") }}'}
      - {name: period_start_date, data_type: date, description: '{{ doc("period_start_date") }}'}
      - {name: period_end_date, data_type: date, description: "Its last day, included."}
      - {name: previous_start_date, data_type: date, description: The first day of the period before it.}
      - {name: complete_day_count, data_type: bigint, description: Its days for which every dated feed is complete.}
      - {name: is_complete, data_type: boolean, description: '{{ doc("period_is_complete") }}'}
      - name: has_two_csat_scales
        data_type: boolean
        description: "Whether its surveys are on more than one scale, so that it has no mean CSAT."
      - name: has_new_csat_scale
        data_type: boolean
        description: "The same for it and the period before together, whose means then cannot be compared."
      - name: has_live_and_written
        data_type: boolean
        description: "Whether it has waits on both live and written channels, so that they have a mean only by channel."
      - name: has_live_and_written_with_previous
        data_type: boolean
        description: The same for it and the period before together.
      - {name: lowest_csat, data_type: "decimal(24, 6)", description: The bottom of its surveys' scale.}
      - {name: highest_csat, data_type: "decimal(24, 6)", description: The top of its surveys' scale.}
