models:
  - name: int_metric_records
    description: >
      One row per counted record of work, which can have an agent, a channel and topics. Each such metric and measure
      has a column, with what the record adds to it. Gold's sums by agent and topic are sums of these.
    data_tests:
      - unique_grain:
          name: int_metric_records_grain
          arguments: {columns: [model_name, feed, row_key]}
    columns:
      - {name: model_name, description: The model that it comes from.}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: item_id, description: "Its contact, or the item that its link names."}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: Its own inbox. Null for a record that takes its conversation's.}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
