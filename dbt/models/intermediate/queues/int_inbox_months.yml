models:
  - name: int_inbox_months
    description: >
      One row per inbox with a queued contact, a blank one too, and month: who answered it, and so whose it was.
    data_tests:
      - unique_grain:
          name: int_inbox_months_grain
          arguments: {columns: [inbox_id, month_start_date], nullable: [inbox_id]}
    columns:
      - {name: inbox_id, description: '{{ doc("inbox_id") }}'}
      - {name: month_start_date, description: "The first day of the month in which the contacts were queued."}
      - {name: staffed_by, description: '{{ doc("staffed_by") }}'}
      - {name: answered_count, description: "Its answered contacts, those with no agent included."}
      - {name: xo_answered_count, description: "Those whose first agent was XO's."}
      - {name: others_answered_count, description: "Those whose first agent was not."}
      - {name: is_xo_inbox, description: '{{ doc("is_xo_inbox") }}'}
