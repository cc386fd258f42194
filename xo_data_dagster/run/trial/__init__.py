"""Tries files that have not landed on dbt's own SQL, so that the rules for a row are written once."""
