models:
  - name: int_business_clock
    description: >
      One row per piece of time, with no gap, from before the first queued contact until after the last. A piece lies
      within one UTC day and one local day, and any open time that it has is at its start.
    data_tests:
      - unique_grain:
          name: int_business_clock_grain
          arguments: {columns: [from_at]}
    columns:
      - {name: utc_date, description: "Its day in UTC, by which an instant finds it."}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: from_at, description: "When it begins, in UTC."}
      - {name: until_at, description: "When the next begins."}
      - {name: open_time, description: "For how many of its seconds the client is open."}
      - {name: earlier_open_time, description: "The open seconds of all earlier pieces."}
