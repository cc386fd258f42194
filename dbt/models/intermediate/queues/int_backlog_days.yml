models:
  - name: int_backlog_days
    description: >
      One row per contact and day at whose end it was in the backlog. Contacts that wait for ever make it very long, so
      it is not stored: read it for chosen days, and take totals from agg_backlog_daily.
    columns:
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: kpi_date, description: '{{ doc("backlog_date") }}'}
      - {name: queued_at, description: '{{ doc("queued_at") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("inbox_id") }}'}
      - {name: is_xo_inbox, description: '{{ doc("is_xo_inbox") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
