selectors:
  - name: client
    description: Everything in a client's database. A client's build reads CORE_DB and never writes it.
    default: true
    definition:
      union:
        - "fqn:*"
        - exclude: ["tag:core", "tag:development", "test_type:unit", "resource_type:exposure"]
  - name: core
    description: Everything in CORE_DB.
    definition:
      union:
        - "tag:core"
        - exclude: ["test_type:unit"]

  # Most tables have one or both of these checks, and dbt's own work on a test costs several times their query. So a
  # run has dbt compile them once and build everything else, and then sends them several to a statement.
  - name: client_table_checks
    definition:
      intersection:
        - {method: selector, value: client}
        - &table_checks {union: ["test_name:unique_grain", "test_name:holds_all_of_bronze"]}
  - name: core_table_checks
    definition:
      intersection: [{method: selector, value: core}, *table_checks]
  - name: client_build
    definition:
      union:
        - {method: selector, value: client}
        - &left_out
          exclude:
            - *table_checks
            # A run names here the models that have nothing new, and the vendors that its client lacks.
            - union: "{{ (var('left_out', []) or ['tag:none']) | as_native }}"
  - name: core_build
    definition:
      union: [{method: selector, value: core}, *left_out]
