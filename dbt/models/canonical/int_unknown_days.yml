models:
  - name: int_unknown_days
    description: >
      One row per feed of work, day and thing that is not known of it, because the client does without a feed or a column.
      There, a count of nothing is null in Gold, and no check asks for it.
    data_tests:
      - unique_grain:
          name: int_unknown_days_grain
          arguments: {columns: [feed, capability, kpi_date]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: capability, description: "fcr, payments, holds, ivr or topics."}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
