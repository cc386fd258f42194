exposures:
  - name: tableau
    label: Tableau
    type: dashboard
    description: The report views that a client's workbooks read, through its reader role. See docs/production.md.
    owner: {name: Reporting}
    depends_on:
      - ref('rpt_adjustment_effects_daily')
      - ref('rpt_adjustments')
      - ref('rpt_agent_dashboard')
      - ref('rpt_agent_figures')
      - ref('rpt_change_by_topic')
      - ref('rpt_closed_months')
      - ref('rpt_closed_scorecard')
      - ref('rpt_csat_match_daily')
      - ref('rpt_csat_reconciliation')
      - ref('rpt_data_status')
      - ref('rpt_excluded_records')
      - ref('rpt_fair_comparison')
      - ref('rpt_fix_list')
      - ref('rpt_metric_records')
      - ref('rpt_metrics_topic_daily')
      - ref('rpt_month_scorecard')
      - ref('rpt_queue_failures')
      - ref('rpt_reconciliation')
      - ref('rpt_restatements')
      - ref('rpt_scorecard')
      - ref('rpt_topic_scorecard')
      - ref('rpt_topic_shares_daily')
      - ref('rpt_viewer_access')
