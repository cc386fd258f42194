models:
  - name: rpt_closed_months
    description: >
      One row per closed month, metric, and agent, topic, channel or the whole client: as closed, as it is now, and the
      difference. The client and its channels count a transferred contact once, except in a month that was closed
      without channels.
    data_tests:
      - unique_grain:
          name: rpt_closed_months_grain
          arguments: {columns: [month_start_date, subject_kind, subject_id, metric]}
          config: {tags: [development]}
    columns:
      - {name: month_start_date, data_type: date, description: "The month's first day."}
      - {name: closed_at, data_type: timestamp, description: "When it was closed, in UTC."}
      - {name: subject_kind, data_type: varchar, description: "client, agent, topic or channel."}
      - {name: subject_id, data_type: varchar, description: "(All), the EID, the topic or the channel."}
      - {name: subject_name, data_type: varchar, description: "The agent's or topic's name today."}
      - {name: metric, data_type: varchar, description: "A metric of dim_metric, or handle_time."}
      - name: closed_value
        data_type: "decimal(24, 6)"
        description: "The figure, as closed."
      - {name: current_value, data_type: "decimal(24, 6)", description: As it is now.}
      - {name: value_difference, data_type: "decimal(24, 6)", description: "Now, less as closed."}
      - {name: closed_count, data_type: bigint, description: "The records counted, as closed."}
      - {name: current_count, data_type: bigint, description: The records counted now.}
      - {name: count_difference, data_type: bigint, description: "Now, less as closed."}
      - {name: closed_total, data_type: "decimal(24, 6)", description: "Their sum, as closed."}
      - {name: current_total, data_type: "decimal(24, 6)", description: Their sum now.}
      - {name: total_difference, data_type: "decimal(24, 6)", description: "Now, less as closed."}
