"""Picks the records out of a table as people keep it, whether it is a CSV file, a worksheet or a Google tab."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from xo_data_dagster.errors import SourceError
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.feed import Column, Feed, comparable
from xo_data_dagster.readers.headers import cell_place, find_columns, find_named, is_header, require_columns
from xo_data_dagster.readers.merged_cells import MergedCell, Spans
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Layout, RawTable, Row
from xo_data_dagster.readers.totals import Totals
from xo_data_dagster.row_blocks import Mask, RowBlock, texts

UNDECODED_BYTE = re.compile("[\ud800-\udfff]")
ENCODING_FIX = "Save it as CSV UTF-8, or set `encoding` (such as cp1252 or utf-16-le)."
NUL_FIX = "The file is damaged, or is UTF-16 with no byte-order mark. Export it again, as CSV UTF-8."
ROWS_PER_PROGRESS_NOTE = 20_000
# A row with an ISO date is neither a header nor a total, and nearly every row has one.
ISO_DATE = re.compile(r"^\d{4}-")


class Table:
    def __init__(self, name: str, feed: Feed, layout: Layout, header_row: int, headers: list[str]) -> None:
        self._name, self._feed, self._layout, self._header_row = name, feed, layout, header_row
        self.headers = limits.within_limits(name, header_row, self._composed(header_row, headers))
        self._refuse_nul(header_row, self.headers, range(len(self.headers)))
        self.positions = require_columns(feed, layout, self.headers, f"{name}, row {header_row}")
        self._reading = Reading(layout, self.headers, self.positions, header_row)
        places = [(at, column) for column in feed.columns for at in self._reading.places.get(column.name, ())]
        if feed.is_open:
            others = set(range(len(self.headers))).difference(at for at, _ in places)
            places += [(at, Column(self.headers[at], "")) for at in sorted(others) if self.headers[at].strip()]
        # A header that serves twice, such as a date that is also part of an id, is read as more than text.
        self.columns = dict(places) | {at: column for at, column in places if column.kind != "text"}
        self._answers = {at for at, _ in self._reading.questions}
        self._header_words = set(map(comparable, self.headers))
        self._required = [at for at, column in places if column.is_required] or list(self.columns)
        self._dated_at = next((at for at in self._required if self.columns[at].kind == "date"), None)

    def kind_at(self, position: int) -> str:
        """A column's kind, or score_or_text, or date_part for a day or a time of day that is joined to the other."""
        column = self.columns.get(position)
        if column is None:
            return "number" if position in self._answers else "text"
        if column.name in self.positions:
            return "score_or_text" if column.may_be_score else column.kind
        return {"date": "date_part", "link": "link"}.get(column.kind, "text")

    def holding(self, records: Iterable[Row]) -> RawTable:
        return RawTable(self._name, self.headers, self.positions, records, self._layout, header_row=self._header_row)

    def records(self, rows: Iterable[Row], merged_cells: Sequence[MergedCell] = ()) -> Iterator[Row]:
        """Leaves out titles, headers, blank rows and totals, and gives every other row the header's width."""
        return self._records(rows, Totals(self._feed, self.columns), merged_cells)

    def record_blocks(self, blocks: Iterable[RowBlock]) -> Iterator[RowBlock]:
        """The same for regular CSV, whose cells need no mending. Only rows that may be no record are judged."""
        totals = Totals(self._feed, self.columns)
        for block in blocks:
            is_record = block.numbers >= self._reading.skipped_rows.stop
            is_record &= self._dated_at is not None and block.matching(self._dated_at, ISO_DATE.pattern)
            judged = [number for number, _ in self._records(_in_doubt(block, is_record, totals), totals)]
            yield block.only(is_record | np.isin(block.numbers, judged) if judged else is_record)

    def _records(self, rows: Iterable[Row], totals: Totals, merged_cells: Sequence[MergedCell] = ()) -> Iterator[Row]:
        width, size, dated_at = len(self.headers), 0, self._dated_at
        is_sheet, skipped_rows = self._feed.is_snapshot, self._reading.skipped_rows
        # One score beside two lines of remarks is one evaluation.
        shared = {at for at, column in self.columns.items() if column.kind not in ("number", "percent")}
        spans = Spans(merged for merged in merged_cells if merged.position in shared)
        for number, cells in rows:
            if number > limits.MAX_ROWS:
                raise limits.too_many_rows(self._name, number)
            if not number % ROWS_PER_PROGRESS_NOTE:
                note_progress()
            if number < self._header_row and not self._looks_like_data(cells):
                continue
            text = "".join(cells)
            if not text.isascii():
                cells = self._composed(number, cells)
                text = "".join(cells)
            if len(text) > limits.MAX_CELL_CHARACTERS or len(cells) > limits.MAX_COLUMNS:
                cells = limits.within_limits(self._name, number, cells)
            if number == self._header_row or not text.strip():
                continue
            # A workbook can repeat one long text in any number of cells.
            if (size := size + len(text) + width) > limits.MAX_FILE_BYTES:
                raise limits.too_large(f"{self._name}, by row {number}", limits.MAX_FILE_BYTES)
            count = len(cells)
            if "\0" in text:
                # In a whole row's unread column it is only a customer's text.
                self._refuse_nul(number, cells, self.columns if count == width else range(count))
            if count < width:
                cells = cells + [""] * (width - count)
            if number in skipped_rows:
                # It is no record, whatever it holds, and lands so that a corrected `skip_rows` can bring it back.
                yield number, cells[:width]
                continue
            has_date = dated_at is not None and ISO_DATE.match(cells[dated_at])
            inherited = spans.reaching(number) if merged_cells else None
            if not has_date and (self._repeats_header(number, cells) or totals.is_total(cells, bool(inherited))):
                continue
            if count != width:
                cells = self._fitted(number, cells, count, totals)
            # A subtotal that gained a date and an agent would count. Without them it is reported.
            if inherited and not totals.may_be_total(cells):
                cells = [cell if cell.strip() else inherited.get(at, cell) for at, cell in enumerate(cells)]
            if is_sheet:
                spans.start(number, cells)
                totals.count(cells)
            yield number, cells

    def _looks_like_data(self, cells: list[str]) -> bool:
        """Tells a title above the header from a row that is there because the sheet was sorted, header and all."""
        # A log needs only an id and a time, and so has a title such as "Exported", "2026-03-02 08:00".
        judged = range(len(self.headers)) if self._feed.is_log else self._required
        own = {at: cells[at].strip() if at < len(cells) else "" for at in (*judged, *self._required)}
        figures = [own[at] for at in self._required if self.columns[at].kind in ("date", "number", "percent")]
        filled = sum(map(bool, own.values())) / len(own)
        return filled > 0.5 and any(map(str.isdigit, "".join(figures))) if figures else filled >= 0.8

    def _repeats_header(self, number: int, cells: list[str]) -> bool:
        if any(comparable(cells[at]) not in self._header_words for at in self._required):
            return False
        if not is_header(self._feed, self._layout, cells):
            return False
        first = find_named(self._layout, self.headers)
        for found, were in (
            *(
                (found, self._reading.places.get(name))
                for name, found in find_columns(self._feed, self._layout, cells).items()
            ),
            *((found, first[header]) for header, found in find_named(self._layout, cells).items()),
        ):
            if found and were and were[0] not in found:
                raise SourceError(
                    f"{cell_place(self._name, number, found[0])}: this row repeats the header with its columns in "
                    "another order. Put the rows below it in the first header's order, or in a file of their own."
                )
        return True

    def _composed(self, number: int, cells: list[str]) -> list[str]:
        for position, cell in enumerate(cells):
            if not cell.isascii() and UNDECODED_BYTE.search(cell):
                place = cell_place(self._name, number, position)
                raise SourceError(f"{place}: this is not {self._layout.encoding} text. {ENCODING_FIX}")
        # An accent has two spellings in Unicode, and they must match each other.
        return [unicodedata.normalize("NFC", cell) for cell in cells]

    def _refuse_nul(self, number: int, cells: list[str], positions: Iterable[int]) -> None:
        for position in positions:
            if "\0" in cells[position]:
                raise SourceError(f"{cell_place(self._name, number, position)}: holds a NUL byte. {NUL_FIX}")

    def _fitted(self, number: int, cells: list[str], count: int, totals: Totals) -> list[str]:
        width = len(self.headers)
        counts = f"{self._name}, row {number}: has {count} cells where the header has {width}"
        if "".join(cells[width:]).strip():
            raise SourceError(f"{counts}. Put quotation marks around any cell that holds a separator.")
        # People leave a row's last cells off; a vendor does so only in a footer, or when the download broke.
        if count < width and not self._feed.is_snapshot and not totals.is_footer(cells):
            raise SourceError(
                f"{counts}. If the row is a note or a footer, delete it. "
                "If it is part of a record, the file was cut short: export it again."
            )
        return cells[:width]


def _in_doubt(block: RowBlock, is_record: Mask, totals: Totals) -> Iterator[Row]:
    """The other rows, each once the records above it have been counted towards the totals."""
    figures = {at: texts(block.columns[at]) for at in totals.counted_positions}
    start = 0
    for end, row in zip(np.flatnonzero(~is_record).tolist(), block.only(~is_record).rows(), strict=True):
        for at, cells in figures.items() if start < end else ():
            totals.count_cells(at, cells[start:end])
        start = end + 1
        yield row
    for at, cells in figures.items():
        totals.count_cells(at, cells[start:])
