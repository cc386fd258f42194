# Runs choose the target and set its variables. `client` is the client's code, or core. On DuckDB, `workspace` is a
# folder below the home's warehouse/, so that runs build in private.
xo_data:
  target: "{{ 'duckdb_core' if var('client', '') == 'core' else 'duckdb' }}"
  outputs:
    duckdb_core: &duckdb
      type: duckdb
      path: "{{ env_var('XO_DATA_HOME') }}/warehouse/{{ var('workspace', '.') }}/{{ var('client') | upper }}_DB.duckdb"
      threads: 2
      config_options:
        autoinstall_known_extensions: false
        memory_limit: "{{ var('memory_limit', '3GB') }}"
      settings:
        TimeZone: UTC
        # A run's workspace is flushed once, as it is published.
        fsync_mode: "{{ 'none' if var('workspace', '') else 'standard' }}"
    duckdb:
      <<: *duckdb
      attach:
        - path: "{{ env_var('XO_DATA_HOME') }}/warehouse/{{ var('workspace', '.') }}/CORE_DB.duckdb"
          read_only: true
    snowflake:
      type: snowflake
      account: "{{ var('account') }}"
      user: "{{ var('user') }}"
      role: "{{ var('role') }}"
      private_key: "{{ env_var('DBT_ENV_SECRET_SNOWFLAKE_KEY') }}"
      warehouse: "{{ var('compute') }}"
      database: "{{ var('database') }}"
      schema: control
      threads: 8
      protocol: "{{ var('protocol', '') }}"
      host: "{{ var('host', '') }}"
      port: "{{ var('port', 0) | as_number }}"
      query_tag: '{"client": "{{ var("client") }}", "run": "{{ var("run") }}", "asset": ""}'
    # For parsing and linting, which need no home.
    offline:
      type: duckdb
      path: ":memory:"
