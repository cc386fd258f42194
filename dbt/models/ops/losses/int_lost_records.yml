models:
  - name: int_lost_records
    description: >
      One row per published record that has stopped counting unasked, in this build or the week before. A merge, a later
      version, an operator's decision and an accepted loss are not here. A run publishes no build with a row that is held.
    data_tests:
      - unique_grain:
          name: int_lost_records_grain
          arguments: {columns: [loss_number]}
    columns:
      - {name: loss_number, description: Numbers the rows.}
      - {name: metric, description: '{{ doc("metric") }}'}
      - {name: records, description: What that metric's records are called.}
      - {name: sheet, description: "Their sheet, if they come from one."}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: Its row when it last counted.}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: item_id, description: "Its contact, or the item that its link names."}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: month_start_date, description: The month in which it counted.}
      - {name: lost_count, description: "1, or with the reason `fewer`, that month's whole shortfall."}
      - {name: published_count, description: How many records the month had in that metric when last published.}
      - name: reason
        description: >
          Why its row is left out now, or `gone` if it has left its source. `fewer` stands for a month's records where the
          last database is not there to say which they were.
      - {name: fault, description: "Which of that row's values cannot be used, if any."}
      - {name: row_to_see, description: "Its row now, or the one that it had."}
      - {name: lost_on, description: The day of the build that lost it.}
      - name: is_held
        description: >
          Whether this build loses over a tenth of that month's records, and at least five, or every row of a sheet.
