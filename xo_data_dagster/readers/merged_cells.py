"""A cell merged down over several records, such as a date or a team lead, is stored once and belongs to them all."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class MergedCell(NamedTuple):
    position: int
    first_row: int
    last_row: int


class Spans:
    """Follows merged cells down a table, record by record."""

    def __init__(self, merged_cells: Iterable[MergedCell]) -> None:
        self._starting_at = defaultdict(list)
        for merged in merged_cells:
            self._starting_at[merged.first_row].append(merged)
        self._reaching: dict[int, tuple[str, int]] = {}

    def reaching(self, number: int) -> dict[int, str]:
        return {position: text for position, (text, last_row) in self._reaching.items() if number <= last_row}

    def start(self, number: int, cells: list[str]) -> None:
        for merged in self._starting_at.get(number, ()):
            self._reaching[merged.position] = cells[merged.position], merged.last_row
