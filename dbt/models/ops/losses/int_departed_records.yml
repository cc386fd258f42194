models:
  - name: int_departed_records
    description: >
      One row per record that the last publication counted in a metric and this build does not, on any day or for any
      agent. Those lost in the week before are here too, until they are put back. A record that an adjustment excludes,
      or a resubmission supersedes, has not departed.
    columns:
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: Its row when it last counted.}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: item_id, description: "Its contact, or the item that its link names."}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: is_in_sheet, description: Whether it was a sheet's row.}
      - {name: lost_on, description: The day of the earlier publication that lost it. Null if it is this one.}
