"""A table's latest snapshot, typed. Our own sheets' macros do that, on DuckDB whatever the warehouse is."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import duckdb
import pyarrow

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers.feed import Column, Feed, snake_case
from xo_data_dagster.readers.headers import column_letter
from xo_data_dagster.readers.reading import PADDING, Reading
from xo_data_dagster.readers.source import Layout, Row
from xo_data_dagster.run.check_outcome import name_subjects
from xo_data_dagster.run.custom.nodes import digest
from xo_data_dagster.run.dbt.project import cached
from xo_data_dagster.tenants.readings import reading_with
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import Rows
from xo_data_dagster.warehouse.duckdb_reading import connect
from xo_data_dagster.warehouse.interface import BRONZE_METADATA
from xo_data_dagster.warehouse.time_formats import duckdb_iso

NUMBER = "decimal(24, 6)"
SQL_TYPES = {
    "email": "varchar",
    "number": NUMBER,
    "score": NUMBER,
    "flag": "boolean",
    "moment": "date",
    "instant": "timestamp",
    "duration": NUMBER,
}
# No header gives a name that starts with an underscore.
ORIGIN = {"_source_file": "varchar", "_source_row": "bigint", "_unreadable_values": "varchar"}
BETWEEN_QUERIES = "-- next type"


@dataclass(frozen=True)
class TypedTable:
    contents: Rows
    # Names the first cells that could not be typed, and are null.
    warning: str | None


def typed_table(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> TypedTable:
    landed, parts = snapshots.rows_of(tenant.landing(feed), manifests), manifests[-1].parts
    with connect(":memory:", tenant.home.platform.duckdb_memory) as database:
        database.execute(
            "create schema control; create table control.settings as select ? as timezone", [tenant.timezone]
        )
        typed = [_typed_part(database, feed, part, landed[part.source]) for part in parts]
    declared = {snake_case(column.header): SQL_TYPES.get(column.type, "varchar") for column in feed.columns}
    types = {
        name: declared.get(name, "varchar") for columns in typed for name in columns if name not in ORIGIN
    } | ORIGIN
    rows = [
        row
        for columns in typed
        for row in zip(*(columns.get(name, [None] * len(columns["_source_row"])) for name in types), strict=True)
    ]
    faults = [{"file": file, "row": number, "cells": cells} for *_, file, number, cells in rows if cells]
    named = name_subjects("{file}, row {row}: {cells}", faults, len(faults))
    return TypedTable(Rows(types, rows), f"Values that cannot be read are null: {named}." if faults else None)


def _typed_part(database: duckdb.DuckDBPyConnection, feed: Feed, part: Part, rows: list[Row]) -> dict[str, list[Any]]:
    """By column, in the source's order."""
    reading = reading_with(feed, part, Layout.stored(part.settings))
    rows = [row for row in rows if reading.counts(*row)]
    columns: dict[str, list[Any]] = {}
    unreadable: list[list[str]] = [[] for _ in rows]
    for name, column in _columns(feed, part, reading):
        if name in columns:
            raise SourceError(f"{part.source}: two columns would both be called {name}. Rename one.")
        if isinstance(column, int):
            columns[name] = [cells[column].strip(PADDING) or None for _, cells in rows]
            continue
        texts = [reading.value(column.name, cells) for _, cells in rows]
        values = _values(database, column, part, set(texts) - {""})
        columns[name] = list(map(values.get, texts))
        for faults, text in zip(unreadable, texts, strict=True):
            if text and values[text] is None:
                faults.append(f'{name} is "{text[:80]}"')
        note_progress()
    origin = [part.source] * len(rows), [number for number, _ in rows], ["; ".join(each) or None for each in unreadable]
    return columns | dict(zip(ORIGIN, origin, strict=True))


def _columns(feed: Feed, part: Part, reading: Reading) -> Iterator[tuple[str, Column | int]]:
    """Each name, with its declaration or else its position. A column with no header is left out."""
    if missing := [column.header for column in feed.columns if not reading.has(column.name)]:
        raise SourceError(f'{part.source}: had no column "{missing[0]}" when it was last read. Run to read it again.')
    whole = {at: column for column in feed.columns if (at := reading.positions.get(column.name)) is not None}
    for at, header in enumerate(part.headers):
        if at in whole:
            yield snake_case(whole[at].header), whole[at]
        elif header.strip():
            yield snake_case(header) or f"column_{column_letter(at).lower()}", at
    yield from ((snake_case(column.header), column) for column in feed.columns if column not in whole.values())


def _values(database: duckdb.DuckDBPyConnection, column: Column, part: Part, texts: set[str]) -> Mapping[str, Any]:
    if column.type not in SQL_TYPES or not texts:
        return {text: text for text in texts}
    layout, cell = Layout.stored(part.settings), "text"
    if column.kind == "date" and layout.time_format:
        cell = f"coalesce({duckdb_iso(cell, layout.time_format)}, {cell})"
    settings = {
        "date_order": part.date_order,
        "decimal_mark": part.decimal_mark,
        "time_zone": layout.timezone,
        "time_format": layout.time_format,
        "duration_unit": layout.duration_unit,
    }
    metadata = {
        **dict.fromkeys(BRONZE_METADATA, "null"),
        **{name: f"${name}" for name in settings},
        "record_key": "text",
    }
    database.register("texts", pyarrow.table({"text": list(texts)}))
    listed = ", ".join(f"cast({sql} as varchar) as {name}" for name, sql in metadata.items())
    database.execute(f"create or replace table cells as select {cell} as cell, {listed} from texts", settings)
    value = "coalesce(cast(100 * cell / cell_out_of as decimal(24, 6)), cell)" if column.type == "score" else "cell"
    return dict(database.execute(f"select record_key, {value} from ({_typing()[column.type]})").fetchall())


def _typing() -> dict[str, str]:
    """For each type, SQL that reads the table `cells`. It is compiled once for each version of the project."""
    inline = f"\n{BETWEEN_QUERIES}\n".join(f"{{{{ typed_rows('cells', {{'cell': '{each}'}}) }}}}" for each in SQL_TYPES)

    def compile_inline() -> bytes:
        # dbt is slow to import, and needed only while the cache is empty.
        from xo_data_dagster.run.dbt.invocation import invoke_offline

        [result] = invoke_offline(["compile", "--inline", inline, "--no-populate-cache"]).results
        return json.dumps(result.node.compiled_code.split(BETWEEN_QUERIES)).encode()

    return dict(zip(SQL_TYPES, json.loads(cached(f"typing-{digest(inline)}.json", compile_inline)), strict=True))
