models:
  - name: dim_date
    description: >
      One row per day, from the client's start or earliest activity to its latest activity or extraction.
    data_tests:
      - unique_grain:
          name: dim_date_grain
          arguments: {columns: [kpi_date]}
    columns:
      - {name: kpi_date, data_type: date, description: The day.}
      - {name: week_start_date, data_type: date, description: The Monday of its week.}
      - {name: month_start_date, data_type: date, description: The first day of its month.}
      - {name: weekday_number, data_type: bigint, description: "1 for Monday to 7 for Sunday."}
      - {name: is_weekend, data_type: boolean, description: True on Saturday and Sunday.}
      - {name: is_complete, data_type: boolean, description: '{{ doc("is_complete") }}'}
      - {name: month_end_date, data_type: date, description: The last day of its month.}
