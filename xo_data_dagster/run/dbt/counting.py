"""Counts the rows of many relations in few statements."""

import re
from collections.abc import Callable, Mapping

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.warehouse.interface import QueryResult

# Few round trips, and few tables being grouped in memory at once.
QUERIES_PER_STATEMENT = 12
# A whole table's count costs next to nothing.
TABLES_PER_STATEMENT = 200
TABLE = re.compile(r'[\w."]+')


def count_rows(query: Callable[[str], QueryResult], relations: Mapping[str, str]) -> dict[str, int]:
    """Each relation is whatever can follow `from`."""
    tables = [name for name, relation in relations.items() if TABLE.fullmatch(relation)]
    queries = [name for name in relations if name not in tables]
    counts: dict[str, int] = {}
    for names, most in ((tables, TABLES_PER_STATEMENT), (queries, QUERIES_PER_STATEMENT)):
        for start in range(0, len(names), most):
            counting = (f"select '{name}', count(*) from {relations[name]}" for name in names[start : start + most])
            counts.update(query(" union all ".join(counting)).rows)
            note_progress()
    return counts
