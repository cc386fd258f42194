models:
  - name: figures
    description: >
      One row per daily figure that an earlier publication added, changed or removed. A removed figure has a count of
      0.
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
      - {name: subject_kind, description: agent or topic.}
      - {name: subject_id, description: "The EID, or the topic."}
      - {name: metric, description: "contacts, handle_time, aht, qa, csat, satisfied or fcr."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
      - {name: is_restatement, description: Whether that day had ended and been published before.}
      - {name: cause, description: The batches and decisions since the last publication that can reach this figure.}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
