models:
  - name: int_possible_repeats
    description: >
      One row per sheet row that may be an archived row with a corrected date, where no id says whether it is. The
      archived row has left the sheet, and the two share an agent and a link. If that link names no conversation, the
      archived row must have left from among the others, and the two must have one score, channel and comment.
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: The later row.}
      - {name: is_counted, description: Whether it counts as well as the archived one.}
      - {name: repeats_row_key, description: The archived row.}
      - {name: repeats_date, description: The archived row's day.}
