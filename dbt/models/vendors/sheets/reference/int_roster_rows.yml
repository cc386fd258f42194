models:
  - name: int_roster_rows
    description: >
      One row per roster row for this client: those in the sheet, and those kept for people whose last row has left it.
    data_tests:
      - unique_grain:
          name: int_roster_rows_grain
          arguments: {columns: [version_key]}
    columns:
      - {name: version_key, description: '{{ doc("version_key") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: agent_id, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, description: '{{ doc("agent_email") }}'}
      - {name: all_emails, description: "The cells Email and Other Emails, in lower case."}
      - {name: agent_full_name, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, description: '{{ doc("team_lead") }}'}
      - {name: team_lead_email, description: "That lead's address, in lower case, if the roster gives one."}
      - {name: site, description: '{{ doc("site") }}'}
      - {name: from_date, description: '{{ doc("from_date") }}'}
      - {name: to_date, description: '{{ doc("to_date") }}'}
      - name: is_kept
        description: "True for a row that has left the sheet, and is kept so that past work stays counted."
      - {name: noticed_on, description: "The day on which a kept row was first missed, in the client's time zone."}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
