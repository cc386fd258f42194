"""Tells a row of totals from a record. In doubt a row is a record, and dbt reports it if it cannot be counted."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from xo_data_dagster.readers.feed import Column, Feed
from xo_data_dagster.readers.links import names_a_record

_WORD = r"(sub-?)?(totals?|averages?|avg|mean|sum|count|overall)"
_COUNTED = "rows|records|agents|audits|evaluations|responses|inboxes|people"
TOTALS_WORD = re.compile(rf"\b{_WORD}\b", re.IGNORECASE)
LABEL = re.compile(
    rf"((grand|sub|overall|team|running|daily|weekly|monthly) )?{_WORD}( ?[/&] ?{_WORD})?"
    rf"( (scores?|headcount|{_COUNTED}))?[ .:=]*(\(.*\)|[\d.,%]+)?",
    re.IGNORECASE,
)
PLAIN_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?:?", re.IGNORECASE)
# What a formula leaves in a cell: a number, a duration, an error, or itself if it was never calculated.
FIGURE = re.compile(rf"[-+$\s]*\d[\d\s.,:]*(%|{_COUNTED})?|#[A-Z/0]+[!?]?|=.*")
UNCALCULATED_TOTAL = re.compile(r"=(ROUND\()?(SUM|AVERAGE|SUBTOTAL|COUNTA?)\(", re.IGNORECASE)
NUMBER = re.compile(r"\d{1,15}([.,]\d{1,20})?")
# A date such as 260302 or 2.3.26 would pass for a figure.
MAY_BE_DATE = re.compile(r"(\d\D*){6}|\d\.\d+\.\d")
FILLERS = ("", "-", "--", "\u2013", "\u2014")
LONGEST_CELL = 80


@dataclass
class _Tally:
    total: float = 0
    count: int = 0

    def add(self, cell: str, times: int = 1) -> None:
        if NUMBER.fullmatch(digits := cell.strip().rstrip("% ")):
            self.total += float(digits.replace(",", ".")) * times
            self.count += times

    def gives(self, cell: str) -> bool:
        """Whether the cell is the sum or the average so far, to the decimals that it shows."""
        digits = re.sub(r"[\s%$]", "", cell)
        for mark, grouping in ((".", ","), (",", ".")):
            plain = digits.replace(grouping, "").replace(mark, ".")
            if self.count and NUMBER.fullmatch(plain):
                rounding = 0.5 * 10 ** -len(plain.partition(".")[2]) + 1e-6
                if any(abs(float(plain) - each) <= rounding for each in (self.total, self.total / self.count)):
                    return True
        return UNCALCULATED_TOTAL.match(cell) is not None


class Totals:
    """Judges a row by its own cells and those above, so that it stays a total when more rows are typed below it."""

    def __init__(self, feed: Feed, columns: Mapping[int, Column]) -> None:
        self._kinds, self._is_log = {at: column.kind for at, column in columns.items()}, feed.is_log
        self._is_open = feed.is_open
        self._required = [at for at, column in columns.items() if column.is_required]
        # The column that says whose or what a record is: the agent's email, the EID, the inbox's id.
        self._identity = next((at for at, kind in self._kinds.items() if kind == "text"), None)
        # A person may have typed a score and nothing else yet. A vendor writes no such row, so needs no arithmetic.
        figures = [at for at, kind in self._kinds.items() if kind in ("number", "percent")]
        self._tallies = {at: _Tally() for at in figures if feed.is_snapshot}

    def count(self, record: Sequence[str]) -> None:
        for at, tally in self._tallies.items():
            tally.add(record[at])

    @property
    def counted_positions(self) -> Collection[int]:
        return self._tallies.keys()

    def count_cells(self, position: int, cells: Iterable[str]) -> None:
        """The same, for many records at once."""
        for cell, times in Counter(cells).items():
            self._tallies[position].add(cell, times)

    def may_be_total(self, cells: Sequence[str]) -> bool:
        """Whether the row names nobody and nothing, and has a word of totals or only figures."""
        own = {at: cell for at, cell in enumerate(map(str.strip, cells)) if cell not in FILLERS}
        if self._identity in own or any(map(names_a_record, own.values())):
            return False
        return any(map(TOTALS_WORD.search, own.values())) or all(
            self._kinds.get(at) != "date" and FIGURE.fullmatch(cell) for at, cell in own.items()
        )

    def is_total(self, cells: Sequence[str], needs_label: bool) -> bool:
        """Beside a merged name, a bare figure may be that person's score even if it adds up."""
        if self._is_open:
            # In a table of unknown shape, "Average" may be a band, and figures may add up by chance.
            first, *rest = [cell for cell in map(str.strip, cells) if cell not in FILLERS] or [""]
            return bool(PLAIN_TOTAL.fullmatch(first)) and all(map(FIGURE.fullmatch, rest))
        if self._is_log:
            return self._is_logs_total(cells)
        labels, figures = [], {}
        for at, cell in enumerate(map(str.strip, cells)):
            if cell in FILLERS:
                continue
            if len(cell) > LONGEST_CELL:
                return False
            if FIGURE.fullmatch(cell):
                figures[at] = cell
            elif LABEL.fullmatch(cell) or (self._kinds.get(at) == "date" and TOTALS_WORD.search(cell)):
                labels.append(at)
            else:
                return False
        if any(at == self._identity or self._kinds.get(at) == "date" for at in labels):
            return True
        # An id or a date may be a number too, and then the word is a name or a comment.
        if self._identity in figures or any(self._kinds.get(at) == "date" for at in figures):
            return False
        if labels and labels[0] < min(figures, default=len(cells)):
            return True
        return not needs_label and bool(figures) and all(self._adds_up(at, cell) for at, cell in figures.items())

    def is_footer(self, cells: Sequence[str]) -> bool:
        """Whether a short row is surely no broken record: a label under the id or time, then figures and no date."""
        first, *rest = [cell for cell in map(str.strip, cells) if cell not in FILLERS] or [""]
        is_labelled = LABEL.fullmatch(first) and any(cells[at].strip() == first for at in self._required)
        is_dated = any(MAY_BE_DATE.search(cells[at]) for at, kind in self._kinds.items() if kind == "date")
        return bool(is_labelled) and not is_dated and all(map(FIGURE.fullmatch, rest))

    def _is_logs_total(self, cells: Sequence[str]) -> bool:
        """A log's record may be all figures, so a total must start with its label, and have no id and no time."""
        first = next(cell for cell in map(str.strip, cells) if cell)
        needed = (cells[at].strip() for at in self._required)
        return bool(LABEL.fullmatch(first)) and all(cell == first or cell in FILLERS for cell in needed)

    def _adds_up(self, at: int, cell: str) -> bool:
        if at in self._tallies:
            return self._tallies[at].gives(cell)
        return self._kinds.get(at) not in ("text", "link")
