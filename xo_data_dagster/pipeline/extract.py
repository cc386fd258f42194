"""From a source into landing."""

from collections.abc import Sequence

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
        landed = landing.manifests()
        landed_parts = [part for manifest in landed for part in manifest.parts]
        landed_content = {part.content_id for part in landed_parts if part.content_id}
        staged = [_stage(landing, feed, table) for table in source.read(window, landed_content)]
        parts = [part for _, part in staged]
        if feed.is_snapshot:
            # Only the snapshot before counts, so undoing an edit is a change too.
            batches = [] if landed and landed[-1].parts == parts else [staged]
        else:
            _require_mapped_headers(source, [*landed_parts, *parts])
            batches = [[file] for file in staged]
        first_id = landed[-1].batch_id + 1 if landed else 1
        return [landing.commit(batch, "file", batch_id) for batch_id, batch in enumerate(batches, start=first_id)]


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
        content_id=table.content_id,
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
