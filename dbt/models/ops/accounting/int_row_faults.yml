models:
  - name: int_row_faults
    description: >
      One row per source row and fault that someone can put right. rpt_fix_list gives those with one cause once, and
      describes the columns that they share.
    data_tests:
      - unique_grain:
          name: int_row_faults_grain
          arguments: {columns: [held_feed, held_row_key, fault]}
          config: {tags: [development]}
    columns:
      - {name: held_feed, description: The feed of the row that is affected.}
      - {name: held_row_key, description: "That row. It is also the one to fix, unless the roster is at fault."}
      - {name: feed, description: The feed of the row to fix.}
      - {name: source_file, description: Its file or tab.}
      - {name: source_row, description: Its row.}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: shared_cause, description: "The agent or channel, where one fix serves every row of the feed that has it."}
      - {name: kpi_date, description: The affected row's day.}
      - {name: fault, description: The kind of fault.}
      - {name: fault_detail, description: "What is wrong, in words."}
      - {name: fix, description: "What to do, in words."}
      - {name: is_counted, description: '{{ doc("is_counted") }}'}
      - {name: is_counted_in_queue_only, description: '{{ doc("is_counted_in_queue_only") }}'}
      - {name: eid, description: "The row's agent, if they were found."}
      - {name: agent_as_given, description: The agent as the row gives them.}
      - {name: record, description: "The row's id, link or contact."}
      - {name: repeats_source_file, description: "The file of the row that it repeats, or may repeat."}
      - {name: repeats_source_row, description: That row.}
