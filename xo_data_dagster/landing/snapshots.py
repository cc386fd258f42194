"""A sheet's snapshot stores only the rows that the one before lacks, and says where the others have moved."""

import shutil
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from xo_data_dagster.landing.batches import FeedLanding, Row, StagedPart, checksum, read_rows
from xo_data_dagster.landing.manifest import Manifest, Part, Span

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
    added: Rows
    removed: Rows

    @property
    def is_none(self) -> bool:
        moves = any(shift for _, part in self.stored for _, _, shift in part.kept)
        return not (moves or any(self.added.values()) or any(self.removed.values()))


def rows_of(landing: FeedLanding, manifests: Sequence[Manifest]) -> Rows:
    """The last of these snapshots, whole."""
    if not manifests:
        return {}
    copies = {part.source: _copies(landing) / str(part.content_id) for part in manifests[-1].parts}
    with suppress(FileNotFoundError):
        if all(checksum(path) == path.name for path in copies.values()):
            return {source: list(read_rows(path)) for source, path in copies.items()}
    start = max(at for at, manifest in enumerate(manifests) if manifest.is_whole)
    rows: Rows = {}
    for manifest in manifests[start:]:
        rows = advance(landing, rows, manifest)
    return rows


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
    return change_from(landing, manifests[-1].parts if manifests else [], rows_of(landing, manifests), whole)


def change_from(landing: FeedLanding, parts: Sequence[Part], before: Rows, whole: Sequence[StagedPart]) -> Change:
    parts_before = {part.source: part for part in parts}
    stored, added, removed = [], {}, dict(before)
    for staged, part in whole:
        rows = list(read_rows(staged.path))
        # A stored row is read as its own snapshot was, so it is kept only by one that is read the same way.
        if part.source in before and _reading(part, rows) == _reading(parts_before[part.source], before[part.source]):
            spans, rows, removed[part.source] = _compare(before[part.source], rows)
            # After a thorough sorting, the moves would take as much room as the rows.
            if spans and len(spans) <= 50 + part.rows // 10:
                staged = landing.stage(part.headers, rows)
                kept = {"kept": spans, "kept_rows": part.rows - staged.rows}
                part = part.model_copy(update={"rows": staged.rows, "sha256": staged.sha256, **kept})
            elif spans:
                removed[part.source], rows = before[part.source], list(read_rows(staged.path))
        added[part.source] = rows
        stored.append((staged, part))
    return Change(stored, added, removed)


def _reading(part: Part, rows: list[Row]) -> list[object]:
    skip_rows = part.settings.get("skip_rows")
    # A row that moved into or out of the skipped ones would be read differently.
    skipped = rows[: bisect_right(rows, part.header_row + skip_rows, key=NUMBER)] if skip_rows else []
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


def _compare(before: list[Row], rows: list[Row]) -> tuple[list[Span], list[Row], list[Row]]:
    """The spans kept, the rows added and the rows removed."""
    shorter = min(len(before), len(rows))
    same = next((at for at in range(shorter) if before[at] != rows[at]), shorter)
    places: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
    for at in range(same, len(before)):
        places[tuple(before[at][1])].append(at)
    spans: list[Span] = [(before[0][0], before[same - 1][0], 0)] if same else []
    added, last_at = [], same - 1
    for number, cells in rows[same:]:
        if not (found := places.get(tuple(cells))):
            added.append((number, cells))
            last_at = -2
            continue
        at = found.popleft()
        was = before[at][0]
        if spans and at == last_at + 1 and spans[-1][2] == number - was:
            spans[-1] = (spans[-1][0], was, number - was)
        else:
            spans.append((was, was, number - was))
        last_at = at
    return spans, added, [before[at] for at in sorted(at for found in places.values() for at in found)]
