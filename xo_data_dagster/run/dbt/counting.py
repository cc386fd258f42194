"""Counts the rows of many relations in few statements."""

from collections.abc import Callable, Mapping

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.warehouse.interface import QueryResult

# Few round trips, and few tables being grouped in memory at once.
COUNTS_PER_STATEMENT = 12


def count_rows(query: Callable[[str], QueryResult], relations: Mapping[str, str]) -> dict[str, int]:
    """Each relation is whatever can follow `from`."""
    queries = [f"select '{name}', count(*) from {relation}" for name, relation in relations.items()]
    counts: dict[str, int] = {}
    for start in range(0, len(queries), COUNTS_PER_STATEMENT):
        counts.update(query(" union all ".join(queries[start : start + COUNTS_PER_STATEMENT])).rows)
        note_progress()
    return counts
