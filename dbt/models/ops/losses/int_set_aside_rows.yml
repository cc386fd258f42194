models:
  - name: int_set_aside_rows
    description: >
      One row per sheet row that has stopped counting on purpose since the last publication: an adjustment excludes it,
      or a resubmission supersedes it. Those set aside earlier are not here, so that they can hide no loss.
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
