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
