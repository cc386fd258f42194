# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gsheet_qa
        description: "XO's own quality evaluations."

models:
  - name: qa
    description: >
      XO's own quality evaluations. One row per version of a row, with the snapshots in which it stood; today's rows
      have no valid_to.
    data_tests:
      - unique_grain:
          name: qa_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: qa_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gsheet_qa')"}
    columns:
      - {name: date, description: "The day it counts on."}
      - {name: date_seconds, description: '{{ doc("date_seconds") }}'}
      - {name: date_text, description: '{{ doc("unreadable_text") }}'}
      - {name: agent_email, description: "The agent, as on the roster."}
      - {name: agent_email_text, description: '{{ doc("unreadable_text") }}'}
      - {name: channel, description: "The channel, in any known spelling. Without it, Unknown."}
      - {name: link, description: "A link to the conversation or item, or the conversation's id."}
      - {name: score, description: "0 to 100, unless the client's file sets a scale."}
      - {name: score_out_of, description: '{{ doc("out_of") }}'}
      - {name: score_text, description: '{{ doc("unreadable_text") }}'}
      - {name: auditor, description: "Who scored it."}
      - {name: id, description: "What tells versions of one record. Read only where `columns` names it."}
      - {name: id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: is_auto_fail, description: "Whether `auto_fail` fails the row. Null without that setting."}
      - {name: answers, description: "For each of `questions`: its header, maximum, first day and answer."}
      - {name: is_filtered, description: "Whether `where` or `skip_rows` leaves the row out."}
      - {name: other_cells, description: '{{ doc("other_cells") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: copy_number, description: '{{ doc("copy_number") }}'}
      - {name: valid_from_batch_id, description: '{{ doc("valid_from_batch_id") }}'}
      - {name: valid_from, description: '{{ doc("valid_from") }}'}
      - {name: valid_to_batch_id, description: '{{ doc("valid_to_batch_id") }}'}
      - {name: valid_to, description: '{{ doc("valid_to") }}'}
      - {name: version_key, description: '{{ doc("version_key") }}'}
