data_tests:
  - name: unmatched_service_levels
    description: Service-level rules for a channel or a line of business that the client lacks.
    config:
      meta:
        dagster: {ref: {name: agg_queue_daily}}
        fault: [setting, typed]
        summary: >-
          Service-level rules that apply to no contact: {failure_count:,}.
        subject: "clients/{client}.yaml: service_levels[{rule_number}].{setting} is {typed}, and {cause}"
        effect: The contacts that they were meant for are judged by another rule, or have no service level.
        next: Correct the spelling, add the inbox to the glossary, or remove the rule.
