"""A table's rows, some thousands at a time and column by column, so that a rule runs once for each distinct value."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from xo_data_dagster.errors import SourceError

Row = tuple[int, list[str]]
# For each row of a block, whether it is chosen.
Mask = NDArray[np.bool_]
CHARACTERS_AT_ONCE = 1_000_000


@dataclass(frozen=True)
class RowBlock:
    numbers: NDArray[np.int64]
    # Arrow's text, with no nulls.
    columns: Sequence[pa.Array]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "RowBlock":
        columns = [pa.array(each, pa.string()) for each in zip(*(cells for _, cells in rows), strict=True)]
        return cls(np.array([number for number, _ in rows], np.int64), columns)

    @classmethod
    def joined(cls, blocks: Sequence["RowBlock"]) -> "RowBlock":
        if len(blocks) < 2:
            return blocks[0] if blocks else cls.of([])
        columns = [pa.concat_arrays(each) for each in zip(*(block.columns for block in blocks), strict=True)]
        return cls(np.concatenate([block.numbers for block in blocks]), columns)

    def __len__(self) -> int:
        return len(self.numbers)

    def rows(self) -> Iterator[Row]:
        for number, *cells in zip(self.numbers.tolist(), *map(texts, self.columns), strict=True):
            yield number, cells

    def only(self, chosen: Mask) -> "RowBlock":
        places = np.flatnonzero(chosen)
        if len(places) and places[-1] - places[0] < len(places):
            return RowBlock(self.numbers[chosen], [column.slice(places[0], len(places)) for column in self.columns])
        taken = pa.array(places)
        return RowBlock(self.numbers[chosen], [column.take(taken) for column in self.columns])

    def replacing(self, chosen: Mask, rows: Sequence[Row]) -> "RowBlock":
        """With these in place of the chosen rows."""
        if not rows:
            return self
        pairs = zip(self.columns, RowBlock.of(rows).columns, strict=True)
        return RowBlock(self.numbers, [pc.replace_with_mask(old, pa.array(chosen), new) for old, new in pairs])

    def distinct_cells(self, shortest: int, unless: str) -> list[str]:
        """Of any column, less those that are shorter or match a pattern."""
        cells = pa.chunked_array([column.unique() for column in self.columns], pa.string())
        cells = cells.filter(pc.greater_equal(pc.binary_length(cells), shortest))
        return texts(cells.filter(pc.invert(pc.match_substring_regex(cells, unless))))

    def holding(self, cells: Collection[str]) -> Mask:
        """The rows that have one of these, in any column."""
        found, sought = np.zeros(len(self), bool), pa.array(list(cells), pa.string())
        for column in self.columns if cells else ():
            found |= pc.is_in(column, sought).to_numpy(zero_copy_only=False)
        return found

    def matching(self, position: int, pattern: str) -> Mask:
        found: Mask = pc.match_substring_regex(self.columns[position], pattern).to_numpy(zero_copy_only=False)
        return found

    def examples(self, positions: Collection[int], among: Mask) -> Iterator[tuple[int, Sequence[str]]]:
        """The first row with each combination of these cells. Its other cells are left blank."""
        if not among.any():
            return iter(())
        places = np.flatnonzero(among)
        firsts = places[np.unique(self._codes(positions)[places], return_index=True)[1]]
        firsts.sort()
        return zip(self.numbers[firsts].tolist(), self._cells(positions, firsts), strict=False)

    def passing(self, positions: Collection[int], test: Callable[[Sequence[str]], bool]) -> Mask:
        """`test` may look only at these cells."""
        _, firsts, alike = np.unique(self._codes(positions), return_index=True, return_inverse=True)
        return np.fromiter(map(test, self._cells(positions, firsts)), bool, len(firsts))[alike]

    def tally(self, positions: Collection[int]) -> Iterator[tuple[Sequence[str], int]]:
        """Each combination of these cells, with the others blank, and how many rows have it."""
        _, firsts, counts = np.unique(self._codes(positions), return_index=True, return_counts=True)
        return zip(self._cells(positions, firsts), counts.tolist(), strict=False)

    def _codes(self, positions: Collection[int]) -> NDArray[np.int64]:
        """Equal for the rows that are alike in these cells."""
        codes = np.zeros(len(self), np.int64)
        for count, at in enumerate(positions):
            if count > 1:
                codes = np.unique(codes, return_inverse=True)[1]
            codes = codes * len(self) + self.columns[at].dictionary_encode().indices.to_numpy()
        return codes

    def _cells(self, positions: Collection[int], places: NDArray[np.intp]) -> Iterator[Sequence[str]]:
        taken = pa.array(places)
        columns = [texts(each.take(taken)) if at in positions else repeat("") for at, each in enumerate(self.columns)]
        return zip(*columns, strict=False)


@dataclass(frozen=True)
class BlockedRows:
    """Passes for rows, and gives its blocks to whoever knows of them."""

    blocks: Iterable[RowBlock]

    def __iter__(self) -> Iterator[Row]:
        return (row for block in self.blocks for row in block.rows())


def blocks_of(rows: Iterable[Row]) -> Iterable[RowBlock]:
    return rows.blocks if isinstance(rows, BlockedRows) else _gathered(rows)


def texts(column: pa.Array) -> list[str]:
    found: list[str] = column.to_pylist()
    return found


def _gathered(rows: Iterable[Row]) -> Iterator[RowBlock]:
    """The rows above a fault come before it."""
    some, size, fault = [], 0, None
    try:
        for row in rows:
            some.append(row)
            size += len("".join(row[1])) + len(row[1])
            if size > CHARACTERS_AT_ONCE:
                yield RowBlock.of(some)
                some, size = [], 0
    except SourceError as error:
        fault = error
    if some:
        yield RowBlock.of(some)
    if fault:
        raise fault
