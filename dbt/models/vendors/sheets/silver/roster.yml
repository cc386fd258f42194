# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gsheet_roster
        description: "Who works for which client, and when: one row per assignment."

models:
  - name: roster
    description: >
      Who works for which client, and when: one row per assignment. One row per version of a row, with the snapshots in
      which it stood; today's rows have no valid_to.
    data_tests:
      - unique_grain:
          name: roster_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: roster_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gsheet_roster')"}
    columns:
      - {name: eid, description: "The person's employee id."}
      - {name: eid_text, description: '{{ doc("unreadable_text") }}'}
      - {name: full_name, description: "Their name."}
      - {name: email, description: "The address by which sheets name them."}
      - {name: email_text, description: '{{ doc("unreadable_text") }}'}
      - {name: client, description: "The client's code or name."}
      - {name: agent_id, description: "Their account in that client's help desk."}
      - {name: agent_id_text, description: '{{ doc("unreadable_text") }}'}
      - {name: other_emails, description: "Their other addresses, separated by commas or semicolons."}
      - {name: other_emails_text, description: '{{ doc("unreadable_text") }}'}
      - {name: team_lead, description: "Their team lead."}
      - {name: team_lead_email, description: "The address with which that lead signs in to reports."}
      - {name: team_lead_email_text, description: '{{ doc("unreadable_text") }}'}
      - {name: site, description: "Where they work."}
      - {name: start_date, description: "The assignment's first day; blank for open-ended."}
      - {name: start_date_text, description: '{{ doc("unreadable_text") }}'}
      - {name: end_date, description: "Its last day; blank for open-ended."}
      - {name: end_date_text, description: '{{ doc("unreadable_text") }}'}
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
