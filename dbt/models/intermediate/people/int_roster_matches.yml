models:
  - name: int_roster_matches
    description: >
      One row per account or email and period, naming the one XO employee it stands for. Periods never overlap, so a
      join on them cannot multiply rows. A row in the sheet beats a kept one; then one in force beats one in its 30
      days' grace; then the latest start wins, then the greatest EID.
    data_tests:
      - unique_grain:
          name: int_roster_matches_grain
          arguments: {columns: [match_on, match_value, from_date]}
    columns:
      - name: match_on
        description: >
          agent_id, work_email, eid or full_name for work. email and the scored_ kinds are for sheet rows, which get 30 days' grace.
      - {name: match_value, description: The account or email.}
      - {name: from_date, description: '{{ doc("from_date") }}'}
      - {name: to_date, description: '{{ doc("to_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
