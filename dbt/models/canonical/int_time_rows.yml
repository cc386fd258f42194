models:
  - name: int_time_rows
    description: >
      One row per row of agents' time in Silver, from any vendor, counted or not: a span, or an amount of time on a day.
    data_tests:
      - unique_grain:
          name: int_time_rows_grain
          arguments: {columns: [row_key]}
    columns:
      - {name: feed, description: '{{ doc("feed") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: row_key, description: '{{ doc("row_key") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: arrived_at, description: '{{ doc("arrived_at") }}'}
      - {name: file_order, description: Greater for each file of the feed that landed later.}
      - {name: saved_as, description: The name of the row's file. Empty for a row from an API.}
      - {name: agent_id, description: "The agent, as the source names them."}
      - {name: agent_named_by, description: "How the source names agents: account, or any."}
      - {name: agent_email, description: "Their email, where the source gives one."}
      - {name: kpi_date, description: "The row's day, or the day on which the span began."}
      - {name: eid, description: Who the agent was on that day.}
      - {name: last_date, description: The day of the span's last instant.}
      - {name: last_eid, description: Who the agent was on that last day.}
      - {name: status, description: "The status, as the source writes it."}
      - {name: status_class, description: "productive, billable, unbilled or unclassified."}
      - {name: started_at, description: "When the span began, in UTC. Null for an amount of time on a day."}
      - {name: ended_at, description: "When it ended, in UTC."}
      - {name: duration, description: "That amount, in seconds. Null for a span."}
      - {name: is_older_version, description: Whether another row repeats or replaces this one.}
      - {name: exclusion_reason, description: '{{ doc("exclusion_reason") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
