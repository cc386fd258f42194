# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gsheet_adjustments
        description: "Decisions on disputed evaluations and surveys, each with its reason and approver."

models:
  - name: adjustments
    description: >
      Decisions on disputed evaluations and surveys, each with its reason and approver. One row per version of a row,
      with the snapshots in which it stood; today's rows have no valid_to.
    data_tests:
      - unique_grain:
          name: adjustments_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: adjustments_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gsheet_adjustments')"}
    columns:
      - {name: feed, description: "The sheet that holds the record: qa, qa_partner or csat."}
      - {name: record, description: "The record's id, or its link."}
      - {name: action, description: "exclude, rescore or reassign."}
      - {name: value, description: "The new score, or the new agent."}
      - {name: reason, description: "Why. It may quote the customer."}
      - {name: approver, description: "Who approved it."}
      - {name: approved_on, description: "The day on which they did."}
      - {name: approved_on_seconds, description: '{{ doc("date_seconds") }}'}
      - {name: approved_on_text, description: '{{ doc("unreadable_text") }}'}
      - {name: agent_email, description: "The record's agent, to narrow the match."}
      - {name: agent_email_text, description: '{{ doc("unreadable_text") }}'}
      - {name: date, description: "The record's day, to narrow the match."}
      - {name: date_seconds, description: '{{ doc("date_seconds") }}'}
      - {name: date_text, description: '{{ doc("unreadable_text") }}'}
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
