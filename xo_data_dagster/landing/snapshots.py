"""A sheet's snapshot stores only the rows that the one before lacks, and says where the others have moved."""

import shutil
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from xo_data_dagster.landing.batches import FeedLanding, StagedPart
from xo_data_dagster.landing.changed_rows import compare
from xo_data_dagster.landing.manifest import Manifest, Part, Span
from xo_data_dagster.landing.part_files import checksum, read_block
from xo_data_dagster.row_blocks import BlockedRows, Row, RowBlock, blocks_of

# By source.
Rows = dict[str, list[Row]]
READING = {"headers", "positions", "date_order", "decimal_mark", "settled_by_setting"}
# The settings that Bronze applies to each stored row.
APPLIED = ("headers", "constants", "values", "where", "timezone", "time_format", "skip_rows", "auto_fail", "questions")
NUMBER = itemgetter(0)


@dataclass(frozen=True)
class Change:
    """From one snapshot to the next."""

    stored: list[StagedPart]
    added: dict[str, RowBlock]
    removed: dict[str, RowBlock]

    @property
    def is_none(self) -> bool:
        moves = any(shift for _, part in self.stored for _, _, shift in part.kept)
        return not (moves or any(self.added.values()) or any(self.removed.values()))


def rows_of(landing: FeedLanding, manifests: Sequence[Manifest]) -> Rows:
    """The last of these snapshots, whole."""
    return {source: list(block.rows()) for source, block in _blocks_of(landing, manifests).items()}


def advance(landing: FeedLanding, before: Rows, snapshot: Manifest) -> Rows:
    return {
        part.source: _merged(before.get(part.source, []), part.kept, list(landing.rows(snapshot, number)))
        for number, part in enumerate(snapshot.parts, start=1)
    }


def keep_copy(landing: FeedLanding, whole: Sequence[StagedPart]) -> None:
    """Saves the next run from reading every snapshot to learn what the last one held."""
    forget_copy(landing)
    _copies(landing).mkdir()
    for staged, _ in whole:
        shutil.copy(staged.path, _copies(landing) / staged.sha256)


def forget_copy(landing: FeedLanding) -> None:
    shutil.rmtree(_copies(landing), ignore_errors=True)


def change_since(landing: FeedLanding, manifests: Sequence[Manifest], whole: Sequence[StagedPart]) -> Change:
    return _change(landing, manifests[-1].parts if manifests else [], _blocks_of(landing, manifests), whole)


def change_from(landing: FeedLanding, parts: Sequence[Part], before: Rows, whole: Sequence[StagedPart]) -> Change:
    return _change(landing, parts, _as_blocks(before), whole)


def _blocks_of(landing: FeedLanding, manifests: Sequence[Manifest]) -> dict[str, RowBlock]:
    if not manifests:
        return {}
    copies = [(part, _copies(landing) / str(part.content_id)) for part in manifests[-1].parts]
    with suppress(FileNotFoundError):
        if all(checksum(path) == path.name for _, path in copies):
            return {part.source: read_block(path, len(part.headers)) for part, path in copies}
    start = max(at for at, manifest in enumerate(manifests) if manifest.is_whole)
    rows: Rows = {}
    for manifest in manifests[start:]:
        rows = advance(landing, rows, manifest)
    return _as_blocks(rows)


def _as_blocks(rows: Rows) -> dict[str, RowBlock]:
    return {source: RowBlock.joined(list(blocks_of(its_rows))) for source, its_rows in rows.items()}


def _change(
    landing: FeedLanding, parts: Sequence[Part], before: Mapping[str, RowBlock], whole: Sequence[StagedPart]
) -> Change:
    parts_before = {part.source: part for part in parts}
    stored, added, removed = [], {}, dict(before)
    for staged, part in whole:
        source = part.source
        rows = added[source] = read_block(staged.path, len(part.headers))
        # A stored row is read as its own snapshot was, so it is kept only by one that is read the same way.
        if source in before and _reading(part, rows) == _reading(parts_before[source], before[source]):
            found = compare(before[source], rows)
            # After a thorough sorting, the moves would take as much room as the rows.
            if 0 < len(found.kept) <= 50 + part.rows // 10:
                added[source], removed[source] = found.added, found.removed
                staged = landing.stage(part.headers, BlockedRows([found.added]))
                kept = {"kept": found.kept, "kept_rows": part.rows - staged.rows}
                part = part.model_copy(update={"rows": staged.rows, "sha256": staged.sha256, **kept})
        stored.append((staged, part))
    return Change(stored, added, removed)


def _reading(part: Part, rows: RowBlock) -> list[object]:
    skip_rows = part.settings.get("skip_rows")
    # A row that moved into or out of the skipped ones would be read differently.
    skipped = list(rows.only(rows.numbers <= part.header_row + skip_rows).rows()) if skip_rows else []
    return [part.model_dump(include=READING), [part.settings.get(name) or None for name in APPLIED], skipped]


def _copies(landing: FeedLanding) -> Path:
    return landing.scratch / f"{landing.owner}.{landing.folder or landing.feed}.latest"


def _merged(before: list[Row], spans: Sequence[Span], rows: list[Row]) -> list[Row]:
    kept: list[Row] = []
    for first, last, shift in spans:
        span = before[bisect_left(before, first, key=NUMBER) : bisect_right(before, last, key=NUMBER)]
        kept += [(number + shift, cells) for number, cells in span] if shift else span
    is_appended = not (kept and rows) or kept[-1][0] < rows[0][0]
    return kept + rows if is_appended else sorted(kept + rows, key=NUMBER)
