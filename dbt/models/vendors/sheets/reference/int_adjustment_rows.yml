models:
  - name: int_adjustment_rows
    description: >
      One row per version of a row of the adjustments sheet, less those that `where` leaves out. Deleted rows are here
      too, so that a restatement can name them.
    columns:
      - {name: version_key, description: Identifies the version.}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: Its file's place among the sheet's parts.}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: batch_id, description: The snapshot in which it first stood.}
      - {name: deleted_in_batch_id, description: The first snapshot without it. Null while it is in the sheet.}
      - {name: feed, description: "The sheet that it adjusts, in lower case."}
      - {name: record, description: "The record's id or link, as typed. A placeholder reads as blank."}
      - {name: action, description: "What it does, in lower case."}
      - {name: typed_value, description: "The new score or agent, as typed."}
      - {name: typed_score, description: "That value as a number, if it is one."}
      - {name: typed_out_of, description: '{{ doc("out_of") }}'}
      - {name: reason, description: Why it was made.}
      - {name: approver, description: Who approved it. A placeholder reads as blank.}
      - {name: approved_on, description: The day of the approval.}
      - {name: approved_at_second, description: "Its time of day, or 0."}
      - {name: narrowing_agent, description: The agent whose record is meant.}
      - {name: narrowing_date, description: The day of the record that is meant.}
      - {name: has_bad_narrowing_date, description: Whether that day was typed and cannot be read.}
