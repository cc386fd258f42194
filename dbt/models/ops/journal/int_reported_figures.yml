models:
  - name: int_reported_figures
    description: >
      One row per daily figure and publication that changed it: the journal, with this build's changes added.
    data_tests:
      - unique_grain:
          name: int_reported_figures_grain
          arguments: {columns: [publication, kpi_date, subject_kind, subject_id, metric]}
    columns:
      - {name: publication, description: The publication's number in the journal.}
      - {name: published_at, description: "When it was built, in UTC."}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: subject_kind, description: "agent, topic or channel."}
      - {name: subject_id, description: "The EID, the topic or the channel."}
      - {name: metric, description: "A metric of dim_metric, or handle_time."}
      - {name: record_count, description: The records counted.}
      - {name: total, description: Their sum.}
      - {name: divisor, description: What a ratio's total is divided by.}
      - {name: is_restatement, description: Whether that day had ended and been published before.}
      - name: cause
        description: >
          For a restatement, what can have brought it. For the first entries of a figure that a release began to keep,
          "first kept".
      - {name: previous_count, description: The count before; 0 for a new figure.}
      - {name: previous_total, description: The total before.}
      - {name: previous_divisor, description: The divisor before.}
      - {name: next_publication, description: The publication that replaced it; null while it stands.}
      - name: kept_since
        description: >
          The publication from which the journal has kept this kind of figure. 0 if it always has.
