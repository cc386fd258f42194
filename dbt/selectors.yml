selectors:
  - name: client
    description: Everything in a client's database. A client's build reads CORE_DB and never writes it.
    default: true
    definition:
      union:
        - "fqn:*"
        - exclude: ["tag:core"]
  - name: core
    description: Everything in CORE_DB.
    definition: "tag:core"
