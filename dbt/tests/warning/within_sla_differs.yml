data_tests:
  - name: within_sla_differs
    description: Contacts on which the source's own within_sla and our service-level rule part.
    config:
      meta:
        dagster: {ref: {name: fct_queued_contacts}}
        summary: >-
          The source's within_sla differs from our rule on {faulty_count:,} of {row_count:,} contacts ({share:.1%}; the
          limit is {threshold:.1%}).
        subject: >-
          {channel} {contact_id}, {outcome} after {wait_time:,.0f} s of {within_seconds:,.0f} allowed, is {verdict} there
        effect: Our service level follows the client's file, so it differs from the one on the source's screens.
        next: Compare service_levels and business_hours with the targets that are set in the source.
