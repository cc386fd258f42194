"""How each landed batch is to be read today."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path

from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.readers.feed import Column, Feed, comparable
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.load.control import in_utc
from xo_data_dagster.tenants.readings import layouts_today, reading_as_landed, reading_with
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import BronzeColumn, BronzeFile, BronzeShape, BronzeTable

HOW_READ = attrgetter(
    "headers", "positions", "header_row", "date_order", "decimal_mark", "settled_by_setting", "settings"
)


@dataclass(frozen=True)
class LedgerEntry:
    feed: str
    batch_id: int
    landed_at: datetime
    source_kind: str
    # With the rows that a snapshot kept from the one before.
    row_count: int
    is_whole: bool
    checksum: str
    column_names: str
    new_headers: str | None
    # Its content, and the settings that it was read with. When today's differ, Silver is rebuilt.
    reading: str


@dataclass(frozen=True)
class PlannedBatch:
    manifest: Manifest
    entry: LedgerEntry
    files: list[BronzeFile]

    @property
    def place(self) -> tuple[str, int]:
        """In the ledger."""
        return self.entry.feed, self.entry.batch_id


def bronze_table(feed: Feed) -> BronzeTable:
    key = ("feed", *feed.key) if feed.is_log else feed.key
    return BronzeTable(feed.bronze_table, [column.name for column in feed.columns], key)


def plan_batches(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> list[PlannedBatch]:
    planned, new_headers, forms = [], _NewHeaders(feed), _Forms(feed)
    open_part = tenant.landing(feed).open_part
    for manifest, layouts in zip(manifests, layouts_today(tenant, feed, manifests), strict=True):
        files, readings, shapes = [], [], []
        for number, (part, layout) in enumerate(zip(manifest.parts, layouts, strict=True), start=1):
            key = f"{feed.landing_folder}/{manifest.batch_id:06d}/{manifest.file_name(number)}"
            form = forms.of(part, layout)
            place = _place(manifest.batch_id, manifest.source_kind, number, part)
            files.append(form.file(key, partial(open_part, manifest, number), place))
            readings.append(form.reading)
            shapes.append([form.described, files[-1].constants])
        reading = [tenant.timezone, manifest.checksum, shapes]
        entry = LedgerEntry(
            feed=feed.name,
            batch_id=manifest.batch_id,
            landed_at=in_utc(manifest.read_at),
            source_kind=manifest.source_kind,
            row_count=manifest.rows,
            is_whole=manifest.is_whole,
            checksum=manifest.checksum,
            column_names=" ".join(sorted({name for file in files for name in file.shape.columns})),
            new_headers=", ".join(new_headers.of(manifest, readings)) or None,
            reading=hashlib.sha256(json.dumps(reading, sort_keys=True).encode()).hexdigest(),
        )
        planned.append(PlannedBatch(manifest, entry, files))
    return planned


def plan_staged(feed: Feed, source_kind: str, parts: Sequence[StagedPart], batch_id: int = 1) -> list[BronzeFile]:
    """For trying files that have not landed, as one batch. Only DuckDB can load them."""
    return [
        _form(feed, part, Layout.stored(part.settings), reading_as_landed(part)).file(
            staged.path.name, partial(_as_it_is, staged.path), _place(batch_id, source_kind, number, part)
        )
        for number, (staged, part) in enumerate(parts, start=1)
    ]


@dataclass(frozen=True)
class _Form:
    """What the files of one export share."""

    reading: Reading
    shape: BronzeShape
    constants: dict[str, str | None]

    @cached_property
    def described(self) -> str:
        return repr(self.shape)

    def file(self, key: str, opener: Callable[[], AbstractContextManager[Path]], place: dict[str, str]) -> BronzeFile:
        return BronzeFile(key=key, open=opener, shape=self.shape, constants={**place, **self.constants})


class _Forms:
    """A feed has thousands of files, and few ways of reading them."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._known: dict[str, _Form] = {}

    def of(self, part: Part, layout: Layout) -> _Form:
        key = repr((HOW_READ(part), layout))
        if key not in self._known:
            self._known[key] = _form(self._feed, part, layout, reading_with(self._feed, part, layout))
        return self._known[key]


class _NewHeaders:
    """For each batch in turn, the headers that we do not read and that no earlier batch had."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._known = {self._top(column.header) for column in feed.columns}
        # The first batch with rows sets it.
        self._has_baseline = False

    def of(self, manifest: Manifest, readings: Sequence[Reading]) -> list[str]:
        unread = {self._top(header) for reading in readings for _, header in _unread(reading) if header.strip()}
        new = sorted(unread - self._known) if self._has_baseline else []
        self._known |= {self._top(header) for reading in readings for header in reading.headers}
        self._has_baseline |= manifest.rows > 0
        return new

    def _top(self, header: str) -> str:
        """Where headers are paths into JSON, only a new top-level field is news."""
        return header.split(".")[0] if self._feed.is_nested else header


def _as_it_is(path: Path) -> AbstractContextManager[Path]:
    return nullcontext(path)


def _unread(reading: Reading) -> Iterator[tuple[int, str]]:
    return ((at, header) for at, header in enumerate(reading.headers) if at not in reading.read_positions)


def _needed_parts(reading: Reading, column: Column) -> list[tuple[int, ...]]:
    parts = reading.places.get(column.name, ())
    if column.needs_every_part and parts[1:]:
        return [(at,) for at in parts]
    # With `answered_at: [Date, Answer Time]`, a call that nobody answered has no such time, though it has a date.
    shared = {at for other, places in reading.places.items() if other != column.name for at in places}
    own = tuple(at for at in parts if at not in shared)
    return [own] if column.type == "instant" and own and own != parts else []


def _place(batch_id: int, source_kind: str, number: int, part: Part) -> dict[str, str]:
    return {
        "batch_id": str(batch_id),
        "source_kind": source_kind,
        "source_file_number": str(number),
        "source_file": part.source,
    }


def _form(feed: Feed, part: Part, today: Layout, reading: Reading) -> _Form:
    layout = reading.layout
    columns = {
        column.name: BronzeColumn(
            positions=reading.places.get(column.name, ()),
            constant=reading.constants.get(column.name),
            meanings=layout.values.get(column.name, {}),
            time_format=layout.time_format if column.kind == "date" else None,
            needs_time=column.type == "instant",
            needed_parts=_needed_parts(reading, column),
        )
        for column in feed.columns
        if reading.has(column.name)
    }
    in_columns = {at for column in columns.values() for at in column.positions}
    others = {at: comparable(header) for at, header in enumerate(part.headers) if at not in in_columns}
    skipped = reading.skipped_rows or range(0)
    return _Form(
        reading=reading,
        shape=BronzeShape(
            len(part.headers),
            columns,
            others if feed.is_snapshot else {},
            reading.filters,
            skipped,
            reading.auto_fails,
            reading.questions,
        ),
        constants={
            "date_order": _notation("date_order", feed, today, part),
            "decimal_mark": _notation("decimal_mark", feed, today, part),
            "time_zone": layout.timezone,
            "time_format": layout.time_format,
            "duration_unit": layout.duration_unit,
            "topic_separator": layout.topic_separator,
            # A sheet may have a column of that name.
            **({"feed": feed.name} if feed.is_log else {}),
            "column_names": " ".join(sorted(columns)) if feed.is_log else None,
        },
    )


def _notation(name: str, feed: Feed, today: Layout, part: Part) -> str | None:
    setting: str | None = getattr(today, name)
    verdict: str | None = getattr(part, name)
    if name in part.settled_by_setting:
        return setting or verdict
    # A log's new settings can bring in cells that raised no doubt when it landed, since they were not read.
    return verdict or (setting if feed.is_log and today != Layout.stored(part.settings) else None)
