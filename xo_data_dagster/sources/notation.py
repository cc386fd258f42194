"""Refuses to guess at values that can be read two ways: 03/04/2026, 1,234, or a QA score of 0.9.

A setting settles them, or else other values in the same table do. The answer lands with the table, so rows
never change meaning because later ones arrived. The values themselves are typed in dbt.
"""

import re
from collections.abc import Iterator

from xo_data_dagster.errors import SourceError
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.headers import column_letter
from xo_data_dagster.sources.source import DateOrder, DecimalMark, RawTable, Row

NUMERIC_DATE = re.compile(r"\s*(?:[A-Za-z]+,?\s+)?(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(?:\d{4}|\d{2})(?!\d)")
NUMBER = re.compile(r"\s*[-+]?\$?\s*([\d.,]*\d)\s*(%|/\s*\d+)?\s*")
THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
WRITTEN_WITH = {
    ".": re.compile(r"(\d*|\d{1,3}(,\d{3})+)\.\d+|\d{1,3}(,\d{3}){2,}"),
    ",": re.compile(r"(\d+|\d{1,3}(\.\d{3})+),\d+"),
}


class Notation:
    """Watches a table's rows go by. Ask for its verdicts once they all have."""

    def __init__(self, table: RawTable, feed: Feed) -> None:
        self._table = table
        self._watched = [
            (table.positions[column.name], column.kind)
            for column in feed.columns
            if column.kind != "text" and column.name in table.positions
        ]
        self._orders: set[DateOrder] = set()
        self._marks: set[str] = set()
        self._has_score_above_one = False
        # For each kind of doubt, the first cell that raised it.
        self._doubts: dict[str, str] = {}

    def watch(self) -> Iterator[Row]:
        for number, cells in self._table.rows:
            for position, kind in self._watched:
                cell = cells[position]
                doubt = self._read_date(cell) if kind == "date" else self._read_number(cell, kind == "percent")
                if doubt and doubt not in self._doubts:
                    place = f"{self._table.name}, row {number}, column {column_letter(position)}"
                    self._doubts[doubt] = f'{place}: "{cell.strip()[:40]}"'
            yield number, cells
        if "fraction" in self._doubts and not (self._has_score_above_one or self._table.layout.has_score_scale):
            raise SourceError(
                f"{self._doubts['fraction']} may be a fraction of one, since no score is above 1. "
                "Set `scale: {max: 1}` if it is, or `scale: {max: 100}` if not."
            )

    def date_order(self) -> DateOrder | None:
        if self._table.layout.date_order or "date" not in self._doubts:
            return self._table.layout.date_order
        if len(self._orders) == 1:
            return next(iter(self._orders))
        raise SourceError(
            f"{self._doubts['date']} could have its day or its month first. "
            "Set `date_order` to day_first or month_first."
        )

    def decimal_mark(self) -> DecimalMark | None:
        if self._table.layout.decimal_mark:
            return self._table.layout.decimal_mark
        # 1.234 is read with a decimal point unless the table shows only commas in that role.
        doubt = self._doubts.get(".") if self._marks == {","} else None
        if "," in self._doubts and len(self._marks) != 1:
            doubt = self._doubts[","]
        if doubt:
            raise SourceError(f'{doubt} could be thousands or a fraction. Set `decimal_mark` to "." or ",".')
        if "," not in self._doubts:
            return None
        return "," if "," in self._marks else "."

    def _read_date(self, cell: str) -> str | None:
        match = NUMERIC_DATE.match(cell)
        if not match:
            return None
        first, second = int(match[1]), int(match[2])
        if first > 12 >= second:
            self._orders.add("day_first")
        elif second > 12 >= first:
            self._orders.add("month_first")
        return "date" if first != second and 1 <= first <= 12 and 1 <= second <= 12 else None

    def _read_number(self, cell: str, is_percent: bool) -> str | None:
        match = NUMBER.fullmatch(cell)
        if not match:
            return None
        digits, out_of = match.groups()
        if THOUSANDS_OR_FRACTION.fullmatch(digits):
            self._has_score_above_one = True
            return digits[-4]
        self._marks.update(mark for mark, form in WRITTEN_WITH.items() if form.fullmatch(digits))
        if not is_percent or out_of:
            return None
        self._has_score_above_one |= not re.fullmatch(r"0*([.,]\d+)?|1([.,]0+)?", digits)
        return "fraction" if re.fullmatch(r"0?[.,]\d*[1-9]\d*", digits) else None
