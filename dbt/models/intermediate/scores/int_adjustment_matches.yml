models:
  - name: int_adjustment_matches
    description: >
      One row per adjustment that finds any row of its sheet, by id or by link. It looks at the records as they were
      before any adjustment, so no adjustment changes what another finds.
    columns:
      - {name: version_key, description: Identifies the adjustment.}
      - {name: match_count, description: How many counted records it finds.}
      - {name: row_key, description: One of them.}
      - {name: left_out_as, description: "Why a row that it finds is left out, if any is."}
