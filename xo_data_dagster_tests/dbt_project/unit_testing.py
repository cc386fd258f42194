"""Spares dbt, while it runs the unit tests, work that cannot change their SQL."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from dbt.adapters.duckdb import DuckDBAdapter

from dbt import compilation

# A query's comments, and then its first keyword.
OPENING = re.compile(r"(?:\s|--.*|/\*[\s\S]*?\*/)*(?:\w+(?:\s+recursive\b)?)?", re.IGNORECASE)


@contextmanager
def without_repeated_work():
    inject, describe, columns = compilation.inject_ctes_into_sql, DuckDBAdapter.get_columns_in_relation, {}

    def inject_into_opening(sql, ctes):
        """dbt would parse the whole model, only to see whether it begins with `with`."""
        end = OPENING.match(sql).end()
        return inject(sql[:end], ctes) + sql[end:] if ctes and end else inject(sql, ctes)

    def describe_once(adapter, relation):
        """Many tests have the same inputs, and none changes a table."""
        if (name := str(relation)) not in columns:
            columns[name] = describe(adapter, relation)
        return columns[name]

    with (
        patch.object(compilation, "inject_ctes_into_sql", inject_into_opening),
        patch.object(DuckDBAdapter, "get_columns_in_relation", describe_once),
    ):
        yield
