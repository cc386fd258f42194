models:
  - name: rpt_viewer_access
    description: >
      One row per viewer, agent and day that the viewer may see: a lead the days on which the agent was in their team,
      and an agent their own. Join it on eid and kpi_date, and always filter it to one viewer, or rows repeat.
    data_tests:
      - unique_grain:
          name: rpt_viewer_access_grain
          arguments: {columns: [viewer_email, eid, kpi_date]}
          config: {tags: [development]}
    columns:
      - {name: viewer_email, data_type: varchar, description: "The roster's Team Lead Email or Email, in lower case."}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
