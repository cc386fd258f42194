# Variables: `client` is the client's code, or core. `workspace` is a folder below the home's warehouse/;
# runs set it so that they build in private.
xo_data:
  target: "{{ 'duckdb_core' if var('client', '') == 'core' else 'duckdb' }}"
  outputs:
    duckdb_core: &duckdb
      type: duckdb
      path: "{{ env_var('XO_DATA_HOME') }}/warehouse/{{ var('workspace', '.') }}/{{ var('client') | upper }}_DB.duckdb"
      threads: 2
      config_options:
        autoinstall_known_extensions: false
      settings:
        TimeZone: UTC
    duckdb:
      <<: *duckdb
      attach:
        - path: "{{ env_var('XO_DATA_HOME') }}/warehouse/{{ var('workspace', '.') }}/CORE_DB.duckdb"
          read_only: true
    # For parsing and linting, which need no home.
    offline:
      type: duckdb
      path: ":memory:"
