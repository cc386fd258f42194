"""Values in SQL, written so that DuckDB and Snowflake read them alike."""

from datetime import date


def literal(text: str) -> str:
    # To Snowflake alone, a backslash starts an escape.
    return " || chr(92) || ".join("'" + piece.replace("'", "''") + "'" for piece in text.split("\\"))


def quoted(path: object) -> str:
    """For DuckDB alone, where a path cannot be an expression."""
    return "'" + str(path).replace("'", "''") + "'"


def date_literal(day: date) -> str:
    return f"cast('{day}' as date)"
