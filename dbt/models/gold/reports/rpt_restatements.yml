models:
  - name: rpt_restatements
    description: >
      One row per publication and daily figure, of an agent, a topic or a channel, that changed after its day had ended
      and been published. The three kinds describe the same records, so read one kind at a time.
    data_tests:
      - unique_grain:
          name: rpt_restatements_grain
          arguments: {columns: [publication, kpi_date, subject_kind, subject_id, metric]}
          config: {tags: [development]}
    columns:
      - {name: publication, data_type: bigint, description: "The publication's number in the journal."}
      - {name: published_at, data_type: timestamp, description: "When it was built, in UTC."}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: subject_kind, data_type: varchar, description: "agent, topic or channel."}
      - {name: subject_id, data_type: varchar, description: "The EID, the topic or the channel."}
      - {name: subject_name, data_type: varchar, description: "The agent's or topic's name today."}
      - {name: metric, data_type: varchar, description: "A metric of dim_metric, or handle_time."}
      - name: old_value
        data_type: "decimal(24, 6)"
        description: "The figure, as published before."
      - {name: new_value, data_type: "decimal(24, 6)", description: As this publication has it.}
      - {name: old_count, data_type: bigint, description: The records counted before.}
      - {name: new_count, data_type: bigint, description: The records counted now.}
      - {name: old_total, data_type: "decimal(24, 6)", description: Their sum before.}
      - {name: new_total, data_type: "decimal(24, 6)", description: Their sum now.}
      - name: cause
        data_type: varchar
        description: The batches and decisions since the last publication that can reach this figure.
