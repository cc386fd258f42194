data_tests:
  - name: untagged_share
    description: How much of the work has no active topic.
    config:
      meta:
        dagster: {ref: {name: agg_handle_time_topic_daily}}
        summary: >-
          {faulty_count:,} of {row_count:,} work sessions have no topic ({share:.1%}; the limit is {threshold:.1%}).
        subject: "{eid} on {kpi_date}: {untagged_count:,} of {contact_count:,}"
        effect: The topic tables lack that work. Agents' totals are unaffected.
        next: Check that agents are tagging, and that conversation events are arriving.
