models:
  - name: int_backlog_levels
    description: One row per queue of XO's and known day since its first, with what metric_backlog would add up to.
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
      - {name: record_count, description: The contacts that were waiting when the day ended.}
      - {name: total, description: The same.}
