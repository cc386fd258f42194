data_tests:
  - name: reviewed_weeks_restated
    description: The client's figures for a week that have moved since its review, in the past seven days.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [week, metric]
        summary: >-
          Figures that have moved by more than {threshold:.1%} since their week was reviewed: {failure_count:,}.
        subject: "{metric} in the week of {week}"
        effect: The review that was sent no longer agrees with Gold.
        next: See rpt_restatements for each change and its cause, then write the review again.
