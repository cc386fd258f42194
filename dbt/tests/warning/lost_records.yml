data_tests:
  - name: lost_records
    description: >-
      Contacts, evaluations and responses that were published and have stopped counting on their day in the past seven
      days, other than by a withdrawal.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [metric]
        summary: >-
          Records that have stopped counting on their day: {lost_count:,}.
        subject: "{metric} on {kpi_date}: {lost_count:,} fewer"
        effect: Earlier days have fewer than they had. A row whose date was corrected counts on its new day.
        next: If that was not meant, mend the roster or sheet that rpt_restatements names, or archive a tab that moved on.
