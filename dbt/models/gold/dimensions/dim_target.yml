models:
  - name: dim_target
    description: >
      One row per metric and period in which one client-wide target is in force. rpt_scorecard also applies those
      set for a channel or a line of business.
    data_tests:
      - unique_grain:
          name: dim_target_grain
          arguments: {columns: [metric, from_date, period], nullable: [period]}
    columns:
      - {name: metric, data_type: varchar, description: '{{ doc("metric") }}'}
      - {name: from_date, data_type: date, description: '{{ doc("from_date") }}'}
      - {name: to_date, data_type: date, description: '{{ doc("to_date") }}'}
      - {name: target, data_type: "decimal(24, 6)", description: '{{ doc("target") }}'}
      - name: period
        data_type: varchar
        description: "week or month, for a target of so many hours in one. Null for a target that holds in any period."
