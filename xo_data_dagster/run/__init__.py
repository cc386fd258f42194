"""The work of a run, as plain functions: extract, load, build, publish. Dagster only wires them together."""
