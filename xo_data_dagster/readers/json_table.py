"""Lays a vendor's JSON records out as a table: a column for each field, with dots for nesting and lists as JSON."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from typing import Any

from xo_data_dagster.errors import MISSING_FIELD_FIX, MissingColumnError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Layout, RawTable


def json_table(name: str, feed: Feed, records: Iterable[dict[str, Any]]) -> Iterator[RawTable]:
    """Yields one table. The records wait on disk, since the columns are known only after the last."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as spool:
        fields: set[str] = set()
        for record in records:
            cells = dict(_flatten(record))
            fields.update(cells)
            print(json.dumps(cells), file=spool)
        headers = sorted(fields) or [column.header for column in feed.columns]
        positions = {}
        for column in feed.columns:
            header = next((header for header in (column.header, *column.aliases) if header in headers), None)
            if header:
                positions[column.name] = headers.index(header)
            elif column.is_required:
                raise MissingColumnError(
                    f'{name}: no record has the field "{column.header}", which {feed.name} needs. ' + MISSING_FIELD_FIX
                )
        spool.seek(0)
        rows = (
            (number, [cells.get(header, "") for header in headers])
            for number, cells in enumerate(map(json.loads, spool), start=2)
        )
        yield RawTable(name, headers, positions, rows, Layout())


def is_list_of_records(answer: Any) -> bool:
    return isinstance(answer, list) and all(isinstance(record, dict) for record in answer)


def _flatten(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif value is None or isinstance(value, str):
            # JSON can carry half an emoji, which UTF-8 cannot.
            yield prefix + key, (value or "").encode(errors="replace").decode()
        else:
            yield prefix + key, json.dumps(value, separators=(",", ":"), sort_keys=True)
