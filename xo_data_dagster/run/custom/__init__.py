"""Users' own models and tables: a second dbt project, built into CUSTOM once Gold is published."""
