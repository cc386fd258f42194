models:
  - name: figures
    description: >
      One row per daily figure that an earlier publication added, changed or removed. A removed figure has a count of
      0 and no total.
    data_tests:
      - unique_grain:
          name: figures_grain
          arguments: {columns: [publication, kpi_date, subject_kind, subject_id, metric]}
      - holds_all_of_bronze:
          name: figures_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'journal_figures')"}
    columns:
      - {name: publication, description: "The publication's number in the journal."}
      - {name: published_at, description: "When it was built, in UTC."}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: subject_kind, description: "agent, topic or channel."}
      - {name: subject_id, description: "The EID, the topic or the channel."}
      - {name: metric, description: "A metric of dim_metric, or handle_time."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
      - {name: divisor, description: What a ratio's total is divided by.}
      - {name: is_restatement, description: Whether that day had ended and been published before.}
      - {name: cause, description: The batches and decisions since the last publication that can reach this figure.}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
