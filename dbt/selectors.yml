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
  # run has dbt compile them once and then sends them several to a statement.
  - name: client_table_checks
    definition:
      intersection:
        - {method: selector, value: client}
        - &table_checks {union: ["test_name:unique_grain", "test_name:holds_all_of_bronze"]}
  - name: core_table_checks
    definition:
      intersection: [{method: selector, value: core}, *table_checks]
