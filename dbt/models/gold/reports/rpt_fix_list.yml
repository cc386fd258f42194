models:
  - name: rpt_fix_list
    description: >
      One row per thing that someone can put right, at the row where they can do so. A cause that many rows share, such
      as a date on the roster, is here once. rpt_excluded_records also lists the rows that are rightly left out.
    data_tests:
      - unique_grain:
          name: rpt_fix_list_grain
          arguments: {columns: [feed, row_key, fault]}
          config: {tags: [development]}
    columns:
      - {name: feed, data_type: varchar, description: '{{ doc("feed") }}'}
      - {name: source_file, data_type: varchar, description: '{{ doc("source_file") }}'}
      - {name: source_row, data_type: bigint, description: '{{ doc("source_row") }}'}
      - {name: row_key, data_type: varchar, description: '{{ doc("row_key") }}'}
      - name: kpi_date
        data_type: date
        description: "The day that it counts on, or the last of its rows' days. Null when none can be read."
      - name: fault
        data_type: varchar
        description: >
          bad_link, unknown_agent, unreadable_value, duplicate, possible_repeat, future_date, unknown_channel or
          adjustment.
      - {name: fault_detail, data_type: varchar, description: "What is wrong, in words."}
      - {name: is_counted, data_type: boolean, description: '{{ doc("is_counted") }}'}
      - {name: fix, data_type: varchar, description: "What to do, in words."}
      - {name: eid, data_type: varchar, description: "The row's agent, if they were found."}
      - {name: agent, data_type: varchar, description: "Their name, or else the agent as the row gives them."}
      - name: record
        data_type: varchar
        description: "The row's id, link or contact, which finds it even when the rows above it have been deleted."
      - {name: repeats_source_file, data_type: varchar, description: "The file of the row that it repeats, or may repeat."}
      - {name: repeats_source_row, data_type: bigint, description: That row.}
      - {name: row_count, data_type: bigint, description: How many source rows this one cause affects.}
      - {name: first_date, data_type: date, description: The first of their days.}
      - {name: is_counted_in_queue_only, data_type: boolean, description: '{{ doc("is_counted_in_queue_only") }}'}
