"""How each landed batch is to be read today."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.readers.feed import Feed, comparable
from xo_data_dagster.readers.headers import find_columns
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.load.control import in_utc
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sprout.feeds import SPROUT_FEEDS
from xo_data_dagster.warehouse.interface import BronzeFile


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


def plan_batches(tenant: Tenant, feed: Feed, manifests: Sequence[Manifest]) -> list[PlannedBatch]:
    archived = [archive.batch_id for archive in tenant.decisions.archives(feed.name)]
    # A sheet's new settings take effect once it has been read with them, and never on what an archive has frozen.
    settled = [manifest for manifest in manifests if manifest.batch_id in (*archived, manifests[-1].batch_id)]
    planned = []
    for manifest, new_headers in zip(manifests, _new_headers(feed, manifests), strict=True):
        if feed.is_snapshot:
            deciding = next(later for later in settled if later.batch_id >= manifest.batch_id)
            layouts = {part.source: Layout(**part.settings) for part in deciding.parts}
            planned.append(_plan(tenant, feed, manifest, new_headers, layouts.get))
        else:
            layout_of = tenant.sources[feed].layout_of if feed in tenant.sources else lambda _: None
            planned.append(_plan(tenant, feed, manifest, new_headers, layout_of))
    return planned


def _new_headers(feed: Feed, manifests: Sequence[Manifest]) -> Iterator[list[str]]:
    """For each batch, the headers that we do not read and that no earlier batch had. The first sets the baseline."""
    known = {column.header.split(".")[0] for column in feed.columns}
    # Where headers are paths into JSON, only a new top-level field is news.
    is_nested = feed in SPROUT_FEEDS
    has_baseline = False
    for manifest in manifests:
        unread = {
            header.split(".")[0] if is_nested else header
            for part in manifest.parts
            for at, header in enumerate(part.headers)
            if header.strip() and at not in part.positions.values()
        }
        yield sorted(unread - known) if has_baseline else []
        known |= unread
        has_baseline |= manifest.rows > 0


def _plan(
    tenant: Tenant, feed: Feed, manifest: Manifest, new_headers: list[str], layout_of: Callable[[str], Layout | None]
) -> PlannedBatch:
    files = []
    for number, part in enumerate(manifest.parts, start=1):
        layout = layout_of(part.source)
        positions = _positions(feed, layout, part) if layout else part.positions
        unread = set(range(len(part.headers))) - set(positions.values()) if feed.is_snapshot else ()
        files.append(
            BronzeFile(
                key=f"{feed.name}/{manifest.batch_id:06d}/{manifest.file_name(number)}",
                open=partial(tenant.landing(feed).open_part, manifest, number),
                width=len(part.headers),
                positions=positions,
                other_positions={at: comparable(part.headers[at]) for at in sorted(unread)},
                constants={
                    "batch_id": str(manifest.batch_id),
                    "source_kind": manifest.source_kind,
                    "source_file": part.source,
                    "source_file_number": str(number),
                    "date_order": _notation("date_order", layout, part),
                    "decimal_mark": _notation("decimal_mark", layout, part),
                },
            )
        )
    reading = json.dumps(
        [tenant.timezone, manifest.checksum, [[file.positions, file.constants] for file in files]], sort_keys=True
    )
    entry = LedgerEntry(
        feed=feed.name,
        batch_id=manifest.batch_id,
        landed_at=in_utc(manifest.read_at),
        source_kind=manifest.source_kind,
        row_count=manifest.rows,
        is_whole=manifest.is_whole,
        checksum=manifest.checksum,
        column_names=" ".join(sorted({name for file in files for name in file.positions})),
        new_headers=", ".join(new_headers) or None,
        reading=hashlib.sha256(reading.encode()).hexdigest(),
    )
    return PlannedBatch(manifest, entry, files)


def _positions(feed: Feed, layout: Layout, part: Part) -> dict[str, int]:
    """Today's mapping reaches old batches. One from before a header was renamed is read as it was when it landed."""
    if layout.headers == part.settings["headers"]:
        return part.positions
    found = find_columns(feed, layout, part.headers)
    positions = {}
    for column in feed.columns:
        if len(found[column.name]) == 1:
            positions[column.name] = found[column.name][0]
        elif column.name in part.positions and (column.is_required or column.name in layout.headers):
            positions[column.name] = part.positions[column.name]
    return positions


def _notation(name: str, layout: Layout | None, part: Part) -> str | None:
    setting: str | None = getattr(layout, name, None) if name in part.settled_by_setting else None
    return setting or getattr(part, name)
