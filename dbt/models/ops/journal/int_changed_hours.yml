models:
  - name: int_changed_hours
    description: >
      One row per day, agent and doubt about hours that were corrected in the past seven days: they are fewer than were
      published, or a span counts that its file has dropped.
    columns:
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: Whose hours they are.}
      - {name: problem, description: "The doubt, in words."}
