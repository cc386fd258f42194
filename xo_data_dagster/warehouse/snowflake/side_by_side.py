"""Asks several small queries as one, which the warehouse runs at the same time."""

from collections.abc import Iterator, Sequence

from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.snowflake.session import Session

QUERIES_PER_STATEMENT = 8
# The first of each query's columns. It is null in the other queries' rows.
MARK = "query_number"


def run_side_by_side(session: Session, queries: Sequence[str]) -> Iterator[QueryResult]:
    """Each query's rows, in no order. They are joined, since a union would need them to have the same columns."""
    for start in range(0, len(queries), QUERIES_PER_STATEMENT):
        group = queries[start : start + QUERIES_PER_STATEMENT]
        numbers = range(len(group))
        # Named beforehand, since a subquery in a join might take another's columns for its own.
        named = (f"q{at} as (select {at} as {MARK}, * from ({sql}\n) as asked)" for at, sql in enumerate(group))
        joined = session.run(
            f"with {', '.join(named)} select {', '.join(f'q{at}.*' for at in numbers)} "
            f"from (values {', '.join(f'({at})' for at in numbers)}) as slots (slot) "
            + " ".join(f"left join q{at} on slots.slot = q{at}.{MARK}" for at in numbers)
        )
        marks = [at for at, name in enumerate(joined.columns) if name == MARK]
        for mark, end in zip(marks, [*marks[1:], None], strict=True):
            own = slice(mark + 1, end)
            yield QueryResult(joined.columns[own], [row[own] for row in joined.rows if row[mark] is not None])
