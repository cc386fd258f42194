"""Refuses to guess at values that can be read two ways: 03/04/2026, 1,234, 7:30, or a QA score of 0.9.

Other values in the same table settle them, or else a setting does. The answer lands with the table, so rows never
change meaning because later ones arrived. The values themselves are typed in dbt.
"""

import re
from calendar import monthrange
from collections.abc import Iterator
from operator import itemgetter

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.feed import Column, Feed
from xo_data_dagster.readers.headers import cell_place
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import DateOrder, DecimalMark, RawTable
from xo_data_dagster.row_blocks import BlockedRows, Mask, RowBlock, blocks_of

WEEKDAY = "(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?"
NUMERIC_DATE = re.compile(rf"\s*(?:{WEEKDAY}[.,\s]+)?(\d\d?)[-/.\s]+(\d\d?)[-/.\s]+(\d{{4}}|\d\d)(?![\d:])", re.I)
NUMBER = re.compile(r"\s*[-+]?\$?\s*([\d.,]*\d)\s*(%|(?:/|out of)\s*\d+)?\s*", re.I)
# As in "5 - Delighted" or "Good (4)". dbt is stricter about the words, and reports a score that it cannot read.
LABELLED_SCORE = re.compile(rf"\D*?{NUMBER.pattern}\D*", re.I)
LONGEST_SCORE = 200
TWO_PART_CLOCK = re.compile(r"\s*\d+:[0-5]\d([.,]\d+)?\s*")
THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
WRITTEN_WITH: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(\d*|\d{1,3}(,\d{3})+)\.\d+|\d{1,3}(,\d{3}){2,}"),
    ",": re.compile(r"(\d+|\d{1,3}(\.\d{3})+),\d+"),
}
# Fewer dates than this against the setting are slips of the hand.
DATES_THAT_OVERRULE = 3


class Notation:
    """Watches a table's rows go by. Ask for its verdicts once they all have; None means that nothing needed one."""

    def __init__(self, table: RawTable, feed: Feed) -> None:
        self._table, self._feed, self._reading = table, feed, Reading.of(table)
        self._watched = [
            column
            for column in feed.columns
            if column.name in self._reading.places
            and column.kind not in ("text", "link")
            and not (column.kind == "date" and table.layout.time_format)
        ]
        self._dates: dict[DateOrder, set[str]] = {}
        self._marks: set[DecimalMark] = set()
        self._has_score_above_one = False
        # For each kind of doubt, the first cell that raised it.
        self._doubts: dict[str, str] = {}
        self.settled_by_setting: list[str] = []

    def watch(self) -> BlockedRows:
        return BlockedRows(self._watched_blocks())

    def _watched_blocks(self) -> Iterator[RowBlock]:
        reading = self._reading
        for block in blocks_of(self._table.rows):
            counting, doubts = reading.counting(block), []
            for column in self._watched:
                # A version that `where` leaves out still replaces the ones before it, by its date.
                among = reading.unskipped(block) if column.kind == "date" and reading.has("id") else counting
                doubts += [(*doubt, column) for doubt in self._read_column(block, column, among)]
            for number, doubt, cell, column in sorted(doubts, key=itemgetter(0)):
                place = cell_place(self._table.name, number, reading.places[column.name][0])
                self._doubts.setdefault(doubt, f'{place}: "{cell.strip()[:40]}"')
            yield block
        self._require_settled()

    def _read_column(self, block: RowBlock, column: Column, among: Mask) -> Iterator[tuple[int, str, str]]:
        """Each new kind of doubt, with the first row and cell to raise it."""
        reading, name, kind, raised = self._reading, column.name, column.kind, set(self._doubts)
        places = reading.places[name]
        # A column that is one cell, taken as typed, is spared the slower way.
        is_plain = len(places) == 1 and name not in self._table.layout.values
        # Nearly every cell is an ISO date or a plain number, and has nothing more to tell.
        if is_plain and kind == "date":
            among = among & ~block.matching(places[0], r"^(\d{4}|$)")
        for number, cells in block.examples(places, among):
            cell = cells[places[0]] if is_plain else reading.typed(name, cells)
            if not is_plain and reading.meaning(name, cell) is not None:
                continue
            if kind == "date":
                doubt = self._read_date(cell)
            elif kind == "duration" and ":" in cell:
                doubt = "clock" if TWO_PART_CLOCK.fullmatch(cell) else None
            elif self._has_score_above_one and (cell.replace(".", "", 1) if "." in self._marks else cell).isdecimal():
                continue
            else:
                doubt = self._read_number(cell, column.type in ("score", "percent"), kind == "percent")
            if doubt and doubt not in raised:
                raised.add(doubt)
                yield number, doubt, cell

    def _require_settled(self) -> None:
        if "clock" in self._doubts and self._table.layout.duration_unit not in ("minutes", "hours"):
            raise SourceError(
                f"{self._doubts['clock']} could be minutes and seconds, or hours and minutes. "
                "Set `duration_unit` to minutes or hours."
            )
        if "fraction" in self._doubts and not (self._has_score_above_one or self._table.layout.scale):
            raise SourceError(
                f"{self._doubts['fraction']} may be a fraction of one, since no score is above 1. "
                "Set `scale: {max: 1}` if it is, or `scale: {max: 100}` if not."
            )

    def date_order(self) -> DateOrder | None:
        if "date" not in self._doubts:
            return None
        setting = self._table.layout.date_order
        if len(self._dates) == 1:
            [(shown, dates)] = self._dates.items()
            if setting in (None, shown):
                return shown
            if len(dates) >= DATES_THAT_OVERRULE:
                # A vendor writes a whole file one way. A sheet has several hands.
                if not self._feed.is_snapshot:
                    return shown
                raise SourceError(
                    f'{self._doubts["date"]} would be {setting} by `date_order`, but "{min(dates)}" and '
                    f"{len(dates) - 1} other dates can only be {shown}. Correct those, or the setting."
                )
        if setting:
            self.settled_by_setting.append("date_order")
            return setting
        both = " and ".join(f'"{min(dates)}"' for dates in self._dates.values())
        raise SourceError(
            f"{self._doubts['date']} could have its day or its month first{f', and {both} disagree' if both else ''}. "
            "Set `date_order` to day_first or month_first."
        )

    def decimal_mark(self) -> DecimalMark | None:
        setting = self._table.layout.decimal_mark
        # 1.234 has a decimal point unless commas play that role here. A vendor's setting may be meant for other files.
        has_commas = "," in self._marks or "," in self._doubts or (self._feed.is_mapped_strictly and setting == ",")
        point_doubt = self._doubts.get(".") if has_commas and "." not in self._marks else None
        doubt = point_doubt or (self._doubts.get(",") if len(self._marks) != 1 else None)
        if doubt is None:
            return next(iter(self._marks)) if "," in self._doubts else None
        if setting is None:
            raise SourceError(f'{doubt} could be thousands or a fraction. Set `decimal_mark` to "." or ",".')
        self.settled_by_setting.append("decimal_mark")
        return setting

    def _read_date(self, cell: str) -> str | None:
        match = NUMERIC_DATE.match(cell)
        if not match:
            return None
        first, second, year = map(int, match.groups())
        readings: dict[DateOrder, tuple[int, int]] = {"day_first": (second, first), "month_first": (first, second)}
        possible = [
            order
            for order, (month, day) in readings.items()
            if 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
        ]
        if len(possible) == 1:
            self._dates.setdefault(possible[0], set()).add(match[0].strip())
        return "date" if len(possible) == 2 and first != second else None

    def _read_number(self, cell: str, is_score: bool, is_percent: bool) -> str | None:
        match = (LABELLED_SCORE if is_score and len(cell) <= LONGEST_SCORE else NUMBER).fullmatch(cell)
        if not match:
            return None
        digits, out_of = match.groups()
        is_up_to_one = bool(is_percent and not out_of and re.fullmatch(r"0*([.,]\d+)?|1([.,]0+)?", digits))
        self._has_score_above_one |= not (is_up_to_one or out_of)
        if THOUSANDS_OR_FRACTION.fullmatch(digits):
            return digits[-4]
        self._marks.update(mark for mark, form in WRITTEN_WITH.items() if form.fullmatch(digits))
        return "fraction" if is_up_to_one and digits.strip("0.,") else None
