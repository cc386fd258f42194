data_tests:
  - name: closed_months_restated
    description: A closed month's totals, the client's, a channel's or an agent's, that have changed at all in the past seven days.
    config:
      meta:
        dagster: {ref: {name: rpt_closed_months}}
        fault: [month, metric, total_difference, count_difference, agent_count]
        summary: >-
          Figures of a closed month that have changed: {failure_count:,}.
        subject: "{metric} of {month:%B %Y}: total {total_difference:+,.2f}, records {count_difference:+,}, agents {agent_count}"
        effect: Gold no longer agrees with what was invoiced or paid.
        next: See rpt_closed_months for each difference. Undo the change, or correct the invoice and close the month again.
