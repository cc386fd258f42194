"""From landing into Bronze: every batch that Silver has not absorbed."""

import hashlib
import json
from dataclasses import dataclass, replace
from datetime import UTC
from functools import partial

from xo_data_dagster.errors import LandingError
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.pipeline import control
from xo_data_dagster.pipeline.control import LedgerEntry
from xo_data_dagster.pipeline.dbt_project import code_version
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed, comparable
from xo_data_dagster.sources.headers import find_columns
from xo_data_dagster.sources.source import Layout
from xo_data_dagster.warehouse.interface import BronzeFile, BronzeTable, Workspace


@dataclass(frozen=True)
class FeedLoad:
    batches: int
    landed_rows: int
    loaded_rows: int
    has_ever_landed: bool


@dataclass(frozen=True)
class Load:
    feeds: dict[Feed, FeedLoad]
    ledger: list[LedgerEntry]
    had_gold: bool
    # Silver was discarded, because the code or settings that read it have changed.
    is_rebuild: bool


@dataclass(frozen=True)
class _Batch:
    feed: Feed
    entry: LedgerEntry
    files: list[BronzeFile]


def load(owner: Owner, workspace: Workspace) -> Load:
    landed = {
        (feed.name, manifest.batch_id): _plan(owner, feed, manifest)
        for feed in owner.sources
        for manifest in owner.landing(feed).manifests()
    }
    built_by = control.built_by(workspace)
    absorbed = {(entry.feed, entry.batch_id): entry for entry in control.read_ledger(workspace) if entry.is_absorbed}
    _require_landed(owner, absorbed, landed)
    is_rebuild = built_by is not None and (
        built_by != code_version()
        or any(key not in landed or landed[key].entry.reading != entry.reading for key, entry in absorbed.items())
    )
    if is_rebuild:
        workspace.start_over()
        absorbed = {}

    feeds = {}
    for feed in owner.feeds:
        batches = {key: batch for key, batch in landed.items() if batch.feed == feed}
        pending = [batch for key, batch in batches.items() if key not in absorbed]
        table = BronzeTable(feed.table, [column.name for column in feed.columns], feed.key)
        loaded_rows = workspace.load_bronze(table, [file for batch in pending for file in batch.files])
        feeds[feed] = FeedLoad(
            len(pending), sum(batch.entry.row_count for batch in pending), loaded_rows, bool(batches)
        )
    ledger = [replace(batch.entry, is_absorbed=key in absorbed) for key, batch in landed.items()]
    control.write_ledger(workspace, ledger)
    control.write_settings(workspace, owner)
    return Load(feeds, ledger, had_gold=built_by is not None, is_rebuild=is_rebuild)


def _require_landed(
    owner: Owner, absorbed: dict[tuple[str, int], LedgerEntry], landed: dict[tuple[str, int], _Batch]
) -> None:
    configured = {feed.name for feed in owner.sources}
    for key, entry in absorbed.items():
        if entry.feed in configured and (key not in landed or landed[key].entry.checksum != entry.checksum):
            raise LandingError(
                f"{owner.warehouse.address(owner.code)} holds batch {entry.batch_id} of {entry.feed}, which landing no "
                "longer has. Restore landing, or delete that database to rebuild it from what is left."
            )


def _plan(owner: Owner, feed: Feed, manifest: Manifest) -> _Batch:
    files = []
    for number, part in enumerate(manifest.parts, start=1):
        layout = owner.sources[feed].layout_of(part.source)
        positions = _positions(feed, layout, part) if layout else part.positions
        others = {at: comparable(header) for at, header in enumerate(part.headers) if at not in positions.values()}
        files.append(
            BronzeFile(
                open=partial(owner.landing(feed).open_part, manifest, number),
                width=len(part.headers),
                positions=positions,
                other_positions=others if feed.is_snapshot else {},
                constants={
                    "batch_id": str(manifest.batch_id),
                    "source_kind": manifest.source_kind,
                    "source_file": part.source,
                    "source_file_number": str(number),
                    "date_order": (layout and layout.date_order) or part.date_order,
                    "decimal_mark": (layout and layout.decimal_mark) or part.decimal_mark,
                },
            )
        )
    reading = json.dumps([owner.timezone, [[file.positions, file.constants] for file in files]], sort_keys=True)
    entry = LedgerEntry(
        feed=feed.name,
        batch_id=manifest.batch_id,
        landed_at=manifest.landed_at.astimezone(UTC).replace(tzinfo=None),
        row_count=manifest.rows,
        checksum=manifest.checksum,
        column_names=" ".join(sorted({name for file in files for name in file.positions})),
        reading=hashlib.sha256(reading.encode()).hexdigest(),
        is_absorbed=False,
    )
    return _Batch(feed, entry, files)


def _positions(feed: Feed, layout: Layout, part: Part) -> dict[str, int]:
    """Today's mapping reaches old batches. One from before a header was renamed is read as it was when it landed."""
    found = find_columns(feed, layout, part.headers)
    positions = {}
    for column in feed.columns:
        if len(found[column.name]) == 1:
            positions[column.name] = found[column.name][0]
        elif column.name in part.positions and (column.is_required or column.name in layout.headers):
            positions[column.name] = part.positions[column.name]
    return positions
