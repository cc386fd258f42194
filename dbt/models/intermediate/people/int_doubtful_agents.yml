models:
  - name: int_doubtful_agents
    description: >
      One row per agent of int_unmatched_rows who may be XO's all the same: the roster has them on other days, has
      their email's domain, or has something that is nearly what was typed. The rest are taken for the client's own.
    data_tests:
      - unique_grain:
          name: int_doubtful_agents_grain
          arguments: {columns: [agent]}
    columns:
      - {name: agent, description: "Their email where one is known, or else what the source calls them."}
      - {name: resembles, description: "For a near miss, what the roster has."}
      - name: is_likely_ours
        description: False if the roster merely has them on other days, as it would someone whom the client has hired.
