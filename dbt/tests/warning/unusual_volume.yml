data_tests:
  - name: unusual_volume
    description: >-
      A feed's complete days whose contacts are far from the median of that weekday over the eight weeks before. It
      needs three such weeks, and a median of 20.
    config:
      meta:
        dagster: {ref: {name: agg_channel_hourly}}
        fault: [kpi_date]
        summary: >-
          Days more than {threshold:.0%} from that weekday's usual volume: {failure_count:,} of {compared_day_count:,}.
        subject: "{feed} on {kpi_date}: {contact_count:,} contacts, usually {usual_count:,.0f}"
        effect: Unless it was a holiday or a campaign, those days' counts are wrong.
        next: Compare them with the vendor's own screen, and check the roster.
