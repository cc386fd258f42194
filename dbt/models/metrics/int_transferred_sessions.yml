models:
  - name: int_transferred_sessions
    description: >
      One row per counted work session beyond the one that describes its contact. The client's count leaves these out.
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
