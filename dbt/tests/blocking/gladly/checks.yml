data_tests:
  - name: work_sessions_are_accounted_for
    description: Every work session in Silver is counted in the fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_work_sessions}}}}
  - name: conversations_are_accounted_for
    description: Every exported conversation in Silver is counted in the fact, or listed with a reason.
    config: {meta: {dagster: {ref: {name: fct_conversations}}}}
