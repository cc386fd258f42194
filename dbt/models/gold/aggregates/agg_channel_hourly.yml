models:
  - name: agg_channel_hourly
    description: >
      One row per day, hour and channel: the client's totals. A transferred contact counts once here, and once for each
      agent in the agent aggregates.
    data_tests:
      - unique_grain:
          name: agg_channel_hourly_grain
          arguments: {columns: [kpi_date, kpi_hour, channel]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: kpi_hour, data_type: bigint, description: '{{ doc("kpi_hour") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: contact_count, data_type: bigint, description: "Contacts, each counted once."}
      - {name: timed_contact_count, data_type: bigint, description: '{{ doc("timed_contact_count") }}'}
      - {name: total_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("total_handle_time") }}'}
      - {name: avg_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("avg_handle_time") }}'}
