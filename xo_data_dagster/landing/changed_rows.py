"""Which of a sheet's rows are in its next snapshot too, and where they have moved."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from xo_data_dagster.landing.manifest import Span
from xo_data_dagster.landing.part_files import written
from xo_data_dagster.row_blocks import RowBlock

ROWS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Comparison:
    kept: list[Span]
    added: RowBlock
    removed: RowBlock


def compare(before: RowBlock, after: RowBlock) -> Comparison:
    """Among rows that are alike, the first before is the first after, and so on."""
    if not (before and after):
        return Comparison([], after, before)
    lines = [*_lines(before), *_lines(after)]
    encoded = pa.chunked_array(lines).dictionary_encode()
    codes = np.concatenate([chunk.indices.to_numpy() for chunk in encoded.chunks], dtype=np.int64)
    were, are = (each * len(codes) + _repeats(each) for each in np.split(codes, [len(before)]))
    _, were_at, are_at = np.intersect1d(were, are, assume_unique=True, return_indices=True)
    were_at, are_at = were_at[np.argsort(are_at)], np.sort(are_at)
    numbers = before.numbers[were_at]
    shifts = after.numbers[are_at] - numbers
    is_break = (np.diff(were_at) != 1) | (np.diff(are_at) != 1) | (np.diff(shifts) != 0)
    starts, ends = np.r_[True, is_break][: len(numbers)], np.r_[is_break, True][: len(numbers)]
    return Comparison(
        list(zip(numbers[starts].tolist(), numbers[ends].tolist(), shifts[starts].tolist(), strict=True)),
        _without(after, are_at),
        _without(before, were_at),
    )


def _lines(block: RowBlock) -> Iterator[pa.Array]:
    """Some at a time, since Arrow's plain text stops at 2 GB."""
    for start in range(0, len(block), ROWS_AT_ONCE):
        yield written([column.slice(start, ROWS_AT_ONCE) for column in block.columns]).cast(pa.large_string())


def _repeats(codes: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many times each has come before."""
    order, repeats = np.argsort(codes, kind="stable"), np.empty_like(codes)
    repeats[order] = np.arange(len(codes)) - np.searchsorted(codes[order], codes[order])
    return repeats


def _without(block: RowBlock, places: NDArray[np.intp]) -> RowBlock:
    return block.only(np.bincount(places, minlength=len(block)) == 0)
