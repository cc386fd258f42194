"""The dbt project, and building it."""
