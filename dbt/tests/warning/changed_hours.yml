data_tests:
  - name: changed_hours
    description: >-
      Agents' days whose published billable hours have fallen in the past seven days, or that count a span which its
      file no longer holds.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [kpi_date, eid, problem]
        summary: >-
          Corrections to agents' hours that need a look: {failure_count:,}.
        subject: "{eid} on {kpi_date}: {problem}"
        effect: An invoice for those days may be short, or bill time that was taken back.
        next: >-
          rpt_restatements has the cause of a fall; if it was meant, do nothing. To delete a span, put its row back with
          its end equal to its start.
