models:
  - name: int_unread_flags
    description: >
      One row per unread column of a QA or CSAT sheet that looks like a status or an auto-fail flag, and that varies
      among the rows that no setting leaves out. A flag that `auto_fail` reads is here if it has a yes that is not listed.
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: header, description: The column's header.}
      - {name: looks_like, description: "Which of the two, in words."}
      - {name: counts, description: Its values and their rows. Those that could be a customer's words are not named.}
      - {name: line_to_read, description: "The setting that would read it, with our guess at the values."}
      - {name: line_to_ignore, description: The setting that would leave it alone.}
