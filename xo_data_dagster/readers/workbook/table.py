"""A worksheet as a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.cells import best_link
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import cell_place
from xo_data_dagster.readers.links import names_a_record
from xo_data_dagster.readers.merged_cells import MergedCell
from xo_data_dagster.readers.source import Layout, RawTable, Row
from xo_data_dagster.readers.table import Table
from xo_data_dagster.readers.workbook.book import Cell, StoredRow, WorkbookReader, open_book
from xo_data_dagster.readers.workbook.tabs import find_tab
from xo_data_dagster.readers.workbook.values import Values

SMALLEST_ROUNDED_ID = 10**15


@contextmanager
def open_workbook_table(path: Path, name: str, feed: Feed, layout: Layout, tab: str | None) -> Iterator[RawTable]:
    with open_book(path, name) as book:
        values = Values(layout, book.serial_offset, keeps_midnight=not feed.is_snapshot)
        tab, header_row, headers = find_tab(book, values, name, feed, layout, tab)
        width, last_row = len(headers), 0
        # People write notes in columns with no header, and those tell two otherwise equal rows apart.
        for number, row in _stored_rows(book, tab, name) if feed.is_snapshot else ():
            width, last_row = max(width, max(row) + 1), number
        table = Table(name, feed, layout, header_row, headers + [""] * (width - len(headers)))
        links = {at: book.links(tab, at, last_row) for at, column in table.columns.items() if column.kind == "link"}
        merged_cells = book.merged_cells[tab] if feed.is_snapshot else []
        yield table.holding(_Worksheet(name, table, values, links).records(book, tab, merged_cells))


def _stored_rows(book: WorkbookReader, tab: str, name: str) -> Iterator[StoredRow]:
    for number, row in book.rows(tab):
        if max(row) >= limits.MAX_COLUMNS:
            raise limits.too_many_columns(name, number, min(at for at in row if at >= limits.MAX_COLUMNS))
        yield number, row


class _Worksheet:
    def __init__(self, name: str, table: Table, values: Values, links: dict[int, dict[int, str]]) -> None:
        self._name, self._table, self._values, self._links = name, table, values, links
        self._kinds = [table.kind_at(at) for at in range(len(table.headers))]
        self._stored: dict[int, Cell] = {}

    def records(self, book: WorkbookReader, tab: str, merged_cells: list[MergedCell]) -> Iterator[Row]:
        # Only a record's cells must be trustworthy: a title's or a total's are never read.
        for number, cells in self._table.records(self._rows(book, tab), merged_cells):
            for at in self._table.columns.keys() & self._stored.keys():
                if fault := self._fault(at, number, cells[at]):
                    raise SourceError(f"{cell_place(self._name, number, at)}: {fault}")
            yield number, cells

    def _rows(self, book: WorkbookReader, tab: str) -> Iterator[Row]:
        for number, stored in _stored_rows(book, tab, self._name):
            self._stored = stored
            cells = [
                self._values.text(self._stored[at], kind) if at in self._stored else ""
                for at, kind in enumerate(self._kinds)
            ]
            if sum(map(len, cells)) > limits.MAX_CELL_CHARACTERS:
                limits.within_limits(self._name, number, cells)
            for at in self._links.keys() & self._stored.keys():
                cells[at] = self._link(at, number, cells[at])
            yield number, cells

    def _link(self, at: int, number: int, shown: str) -> str:
        cell = self._stored[at]
        url = self._values.link_in_formula(cell, number, self._stored)
        if url is not None and not cell.is_calculated:
            return url
        return best_link(shown, [url, self._links[at].get(number)])

    def _fault(self, at: int, number: int, text: str) -> str | None:
        cell, column = self._stored[at], self._table.columns[at]
        if column.kind == "link" and "HYPERLINK(" in (cell.formula or "").upper():
            is_known = self._values.link_in_formula(cell, number, self._stored) is not None
            if is_known or (cell.is_calculated and (not text or names_a_record(text))):
                return None
            return "a workbook does not store the address that this formula works out. Show the address itself."
        if not cell.is_calculated and (column.is_required or column.kind != "text"):
            return "this formula has never been calculated. Open the workbook in a spreadsheet program, and save it."
        if column.kind == "text" and isinstance(cell.value, int | float) and cell.value >= SMALLEST_ROUNDED_ID:
            return "this id is stored as a number, which keeps only 15 digits. Format it as text, and enter it again."
        return None
