data_tests:
  - name: messages_are_accounted_for
    description: Every Sprout message in Silver is a counted reply, is inbound, or is listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_replies}}}}
