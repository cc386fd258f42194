"""A file of messages or cases, read a page at a time."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import islice
from operator import itemgetter
from pathlib import Path

from xo_data_dagster.demo.standins.exchange import Json
from xo_data_dagster.demo.standins.sprout.query import Query, epoch

# A cursor holds a position and not an offset, so records added between pages shift nothing.
Position = tuple[float, str]


def record_id(record: Json) -> str:
    """A case's key may go by either of two names."""
    return str(record.get("guid") or record.get("case_id") or record.get("id"))


class Records:
    def __init__(self, path: Path) -> None:
        self._records: list[Json] = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        self._orders: dict[str, list[tuple[Position, Json]]] = {}

    def page(
        self, query: Query, matches: Callable[[Json], bool], after: Position | None
    ) -> tuple[list[Json], Position | None]:
        """The records, and where the next page starts if there is one."""
        ordered = self._ordered_by(query.sort_field)
        low, high = 0, len(ordered)
        if span := query.spans.get(query.sort_field):
            low = bisect_left(ordered, span.start, key=lambda entry: entry[0][0])
            high = bisect_right(ordered, span.end, key=lambda entry: entry[0][0])
        if after and query.is_ascending:
            low = bisect_right(ordered, after, key=itemgetter(0))
        elif after:
            high = bisect_left(ordered, after, key=itemgetter(0))
        entries = ordered[low:high] if query.is_ascending else reversed(ordered[low:high])
        matching = (entry for entry in entries if (entry[0][1] in query.ids if query.ids else matches(entry[1])))
        page = list(islice(matching, query.limit))
        return [record for _, record in page], page[-1][0] if next(matching, None) else None

    def _ordered_by(self, field: str) -> list[tuple[Position, Json]]:
        if field not in self._orders:
            entries = (((epoch(record[field]), record_id(record)), record) for record in self._records)
            self._orders[field] = sorted(entries, key=itemgetter(0))
        return self._orders[field]
