"""Follows each stored row of a sheet through the snapshots that kept it, from their manifests alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from xo_data_dagster.landing.manifest import Manifest

# No range crosses a block of rows, so that SQL can join on the block instead of searching ranges.
# dbt's sheet_history divides by the same number.
BLOCK_ROWS = 256
# A row's origin is one integer: its batch, its file's number and its own.
FILE, BATCH = 1 << 24, 1 << 40
Origins = NDArray[np.int64]


@dataclass(frozen=True)
class LastSeen:
    """Where some rows, next to each other in one snapshot, were last seen."""

    batch_id: int
    source_file_number: int
    block_number: int
    first_row: int
    last_row: int
    last_batch_id: int
    last_source_file: str
    last_source_file_number: int
    shift: int


def last_seen(snapshots: Sequence[Manifest]) -> Iterator[LastSeen]:
    """For the rows of the first snapshot, and those stored by each later one. A row that none kept is left out."""
    # For each source, the origin of every row number that came from an earlier snapshot, else 0.
    origins: dict[str, Origins] = {}
    for snapshot, following in pairwise([*snapshots, None]):
        assert snapshot is not None
        spans_of = {part.source: part.kept for part in following.parts} if following else {}
        moved = {}
        for number, part in enumerate(snapshot.parts, start=1):
            spans, here = spans_of.get(part.source, []), origins.get(part.source, np.zeros(0, np.int64))
            size = 1 + max((last + max(shift, 0) for _, last, shift in spans), default=0)
            here = np.pad(here, (0, max(size - len(here), 0)))
            known = np.where(here, here, snapshot.batch_id * BATCH + number * FILE + np.arange(len(here)))
            moved[part.source] = np.zeros(size, np.int64)
            for first, last, shift in spans:
                moved[part.source][first + shift : last + shift + 1] = known[first : last + 1]
                here[first : last + 1] = 0
            yield from _ending(here, snapshot.batch_id, part.source, number)
        origins = moved


def _ending(origins: Origins, batch_id: int, source: str, number: int) -> Iterator[LastSeen]:
    rows = np.flatnonzero(origins)
    if not len(rows):
        return
    found = origins[rows]
    breaks = (np.diff(rows) != 1) | (np.diff(found) != 1) | (found[1:] % BLOCK_ROWS == 0)
    for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1), len(rows)]):
        origin = int(found[start])
        first = origin % FILE
        yield LastSeen(
            batch_id=origin // BATCH,
            source_file_number=origin % BATCH // FILE,
            block_number=first // BLOCK_ROWS,
            first_row=first,
            last_row=first + int(end - start) - 1,
            last_batch_id=batch_id,
            last_source_file=source,
            last_source_file_number=number,
            shift=int(rows[start]) - first,
        )
