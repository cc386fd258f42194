models:
  - name: int_adjustments
    description: >
      One row per adjustment, with the record that it finds and whether it applies. Those that were deleted from the
      sheet are here too, so that a restatement can name them.
    data_tests:
      - unique_grain:
          name: int_adjustments_grain
          arguments: {columns: [version_key]}
    columns:
      - {name: version_key, description: Identifies the adjustment.}
      - {name: source_file, description: The adjustment's file or tab.}
      - {name: source_row, description: Its row.}
      - {name: batch_id, description: The snapshot in which it first stood.}
      - {name: deleted_in_batch_id, description: The first snapshot without it. Null while it is in the sheet.}
      - {name: feed, description: The sheet that it adjusts.}
      - {name: record, description: "The record's id or link, as typed."}
      - {name: action, description: "exclude, rescore or reassign."}
      - {name: typed_value, description: "The new score or agent, as typed."}
      - {name: reason, description: Why it was made.}
      - {name: approver, description: Who approved it.}
      - {name: approved_on, description: The day of the approval.}
      - {name: state, description: "As in rpt_adjustments, or `deleted` for a sound one that has left the sheet."}
      - {name: fault_detail, description: "Why it cannot apply, in words."}
      - {name: fix, description: What to do about that.}
      - {name: row_key, description: The one record that it matches.}
      - {name: record_source_file, description: That record's file or tab.}
      - {name: record_source_row, description: That record's row.}
      - {name: kpi_date, description: That record's day.}
      - {name: channel, description: That record's channel.}
      - {name: raw_eid, description: That record's agent before any adjustment.}
      - {name: raw_score, description: That record's score before any adjustment.}
      - {name: new_eid, description: The agent to whom it would reassign the record.}
      - {name: new_score, description: "The score that it would give, with QA on 0 to 100."}
      - {name: is_new_score_satisfied, description: Whether that score counts as satisfied.}
