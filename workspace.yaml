load_from:
  - python_module: xo_data_dagster.definitions
