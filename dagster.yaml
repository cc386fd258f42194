# For a plain `dagster dev` in this folder. `xo-data ui` uses the home's own dagster/dagster.yaml.
telemetry:
  enabled: false
nux:
  enabled: false
