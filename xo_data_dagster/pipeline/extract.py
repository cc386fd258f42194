"""From a source into landing."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.batches import FeedLanding, StagedFile
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed, comparable
from xo_data_dagster.sources.notation import Notation
from xo_data_dagster.sources.source import RawTable, Source, Window


def extract(owner: Owner, feed: Feed, window: Window | None) -> list[Manifest]:
    """Lands what is new, and returns its batches. After a SourceError, nothing has landed."""
    source, landing = owner.sources[feed], owner.landing(feed)
    with landing.writing():
        read_at = datetime.now(UTC)
        batches = _read(source, landing, feed, window)
        days = (window.first_day, window.last_day) if window and source.lag else None
        return [landing.commit(batch, source.kind, read_at, days) for batch in batches]


def rehearse(owner: Owner, feed: Feed, window: Window) -> int:
    """Reads a source as a run would, lands nothing, and returns the number of rows."""
    source, landing = owner.sources[feed], owner.landing(feed)
    with landing.writing():
        batches = _read(source, landing, feed, window)
    if feed.is_snapshot and not batches:
        return landing.manifests()[-1].rows
    return sum(part.rows for batch in batches for _, part in batch)


def _read(
    source: Source, landing: FeedLanding, feed: Feed, window: Window | None
) -> list[list[tuple[StagedFile, Part]]]:
    # A vendor's window owes nothing to earlier batches, and a long backfill should not read them all each time.
    landed = [] if source.lag else landing.manifests()
    landed_parts = [part for manifest in landed for part in manifest.parts]
    landed_content = {part.content_id for part in landed_parts if part.content_id}
    staged = [_stage(landing, feed, table) for table in source.read(window, landed_content)]
    parts = [part for _, part in staged]
    if not feed.is_snapshot:
        _require_mapped_headers(source, [*landed_parts, *parts])
        return [staged] if source.lag else [[file] for file in staged]
    if landed:
        _require_continuity(source, feed, landed[-1], parts)
    # Only the snapshot before counts, so undoing an edit is a change too.
    return [] if landed and landed[-1].parts == parts else [staged]


def _stage(landing: FeedLanding, feed: Feed, table: RawTable) -> tuple[StagedFile, Part]:
    notation = Notation(table, feed)
    file = landing.stage(table.headers, notation.watch())
    return file, Part(
        source=table.name,
        headers=table.headers,
        rows=file.rows,
        sha256=file.sha256,
        positions=dict(table.positions),
        date_order=notation.date_order(),
        decimal_mark=notation.decimal_mark(),
        settled_by_setting=notation.settled_by_setting,
        settings=asdict(table.layout),
        content_id=table.content_id,
    )


def _require_continuity(source: Source, feed: Feed, before: Manifest, parts: Sequence[Part]) -> None:
    """Refuses the changes to a sheet that are far more often an accident than a wish."""
    rows_before = {part.source: part.rows for part in before.parts}
    for part in parts:
        rows = rows_before.get(part.source, 0) if any(part.rows for part in parts) else before.rows
        if source.kind == "api" and rows and not part.rows:
            raise SourceError(
                f"{part.source}: has no rows, where it had {rows:,}. Put them back, or list the tab that now holds "
                "them. To do without a tab, remove it from the client's file."
            )
    # Without its end dates, a roster would quietly bring every leaver back.
    for column in feed.columns:
        had, has = (any(column.name in part.positions for part in each) for each in (before.parts, parts))
        if column.kind == "date" and had and not has:
            raise SourceError(
                f'{parts[0].source}: its "{column.header}" column has gone. Put it back, even empty, or name its new '
                f"header under `columns`, as in {{{column.name}: Its Header}}."
            )


def _require_mapped_headers(source: Source, parts: Sequence[Part]) -> None:
    """A report may go by the API's names instead of the mapping, but a header that no report has is a mistake."""
    found = {comparable(header) for part in parts for header in part.headers}
    layout = source.layout_of(parts[-1].source) if parts else None
    for column, header in layout.headers.items() if layout else ():
        if comparable(header) not in found:
            raise SourceError(
                f'{parts[-1].source}: no column is headed "{header}", here or in any other file. '
                f"Correct `{column}` under `columns`."
            )
