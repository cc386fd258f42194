models:
  - name: rpt_adjustments
    description: >
      One row per row of the adjustments sheet, with its state and effect. The record's columns are null unless it
      matches exactly one.
    data_tests:
      - unique_grain:
          name: rpt_adjustments_grain
          arguments: {columns: [source_file, source_row]}
          config: {tags: [development]}
    columns:
      - {name: source_file, data_type: varchar, description: The adjustment's own file or tab.}
      - {name: source_row, data_type: bigint, description: The adjustment's own row.}
      - {name: feed, data_type: varchar, description: "The sheet that it adjusts: qa, qa_partner or csat."}
      - {name: record, data_type: varchar, description: "The record's id or link, as typed."}
      - {name: action, data_type: varchar, description: "exclude, rescore or reassign."}
      - {name: value, data_type: varchar, description: "The new score or agent, as typed."}
      - {name: reason, data_type: varchar, description: Why it was made.}
      - {name: approver, data_type: varchar, description: "Who approved it, as typed."}
      - {name: approved_on, data_type: date, description: The day of the approval.}
      - name: state
        data_type: varchar
        description: >
          applied; pending, if it lacks a proper approval or a usable action or value; unmatched or ambiguous, if it
          finds no counted record or several; superseded, if a later adjustment or an exclusion beats it.
      - {name: effect, data_type: varchar, description: "What it changed, or why it changed nothing, in words."}
      - {name: fault_detail, data_type: varchar, description: "Why it is pending, unmatched or ambiguous."}
      - {name: row_key, data_type: varchar, description: Identifies the record within its feed.}
      - {name: record_source_file, data_type: varchar, description: The record's file or tab.}
      - {name: record_source_row, data_type: bigint, description: The record's row.}
      - {name: kpi_date, data_type: date, description: The record's day.}
      - {name: channel, data_type: varchar, description: The record's channel.}
      - {name: raw_eid, data_type: varchar, description: The record's agent before any adjustment.}
      - {name: eid, data_type: varchar, description: The record's agent after all of its adjustments.}
      - {name: raw_score, data_type: "decimal(24, 6)", description: The record's score before any adjustment.}
      - name: score
        data_type: "decimal(24, 6)"
        description: The record's score after all of its adjustments. Null if it is excluded.
