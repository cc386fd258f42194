models:
  - name: int_change_causes
    description: >
      One row per thing that has arrived since the last publication, and group of figures that it can reach.
    data_tests:
      - unique_grain:
          name: int_change_causes_grain
          arguments:
            columns: [cause, subject_kind, metric, kpi_date, eid]
            nullable: [subject_kind, metric, kpi_date, eid]
    columns:
      - {name: cause, description: "A run of batches, an adjustment, a decision, or new settings."}
      - {name: subject_kind, description: agent or topic; null for both.}
      - {name: metric, description: The metric; null for all.}
      - {name: kpi_date, description: The day; null for any.}
      - name: only_explains_a_loss
        description: >
          True for a batch that is a cause only where a day has fewer records than it had.
      - {name: is_new_feed, description: Whether only feeds that are new in this publication supply the metric.}
      - {name: eid, description: "The only agent whose own figures it can reach; null for any."}
