data_tests:
  - name: implausible_hours
    description: >-
      Days on which an agent has work and no hours, more time on calls than logged time, or time that may count twice.
    config:
      meta:
        dagster: {ref: {name: agg_agent_time_daily}}
        fault: [eid, problem]
        summary: >-
          Agents' days whose hours cannot be right: {failure_count:,}.
        subject: "{eid} on {kpi_date}: {problem}"
        effect: Their billable hours and occupancy are wrong for those days.
        next: Look for their rows in rpt_excluded_records, and export those days' time again.
