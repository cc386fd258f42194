"""Finds a feed's worksheet in a workbook, and reads it as a table."""

from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.cells import best_link
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import (
    HEADER_SEARCH_ROWS,
    cell_place,
    count_found,
    expected_headers,
    find_header,
    headers_listed,
    is_header,
)
from xo_data_dagster.readers.links import names_a_record
from xo_data_dagster.readers.merged_cells import MergedCell
from xo_data_dagster.readers.source import Layout, RawTable, Row
from xo_data_dagster.readers.table import Table
from xo_data_dagster.readers.workbook.book import Cell, WorkbookReader, open_book
from xo_data_dagster.readers.workbook.values import Values

SMALLEST_ROUNDED_ID = 10**15


def read_workbook_table(path: Path, name: str, feed: Feed, layout: Layout, tab: str | None) -> RawTable:
    reading = _read(path, name, feed, layout, tab)
    table = next(reading)
    assert isinstance(table, Table)
    return table.holding(row for row in reading if isinstance(row, tuple))


def _read(path: Path, name: str, feed: Feed, layout: Layout, tab: str | None) -> Iterator[Table | Row]:
    """Yields the table and then its records, so that the workbook is opened once and closed however reading ends."""
    with open_book(path, name) as book:
        values = Values(layout, book.serial_offset, keeps_midnight=not feed.is_snapshot)
        tab, header_row, headers = _find_tab(book, values, name, feed, layout, tab)
        width, last_row = len(headers), 0
        # People write notes in columns with no header, and those tell two otherwise equal rows apart.
        for number, row in book.rows(tab) if feed.is_snapshot else ():
            width, last_row = max(width, max(row, default=0) + 1), number
        table = Table(name, feed, layout, header_row, headers + [""] * (width - len(headers)))
        links = {at: book.links(tab, at, last_row) for at, column in table.columns.items() if column.kind == "link"}
        yield table
        merged_cells = book.merged_cells[tab] if feed.is_snapshot else []
        yield from _Worksheet(name, table, values, links).records(book, tab, merged_cells)


def _find_tab(
    book: WorkbookReader, values: Values, name: str, feed: Feed, layout: Layout, wanted: str | None
) -> tuple[str, int, list[str]]:
    tabs = [tab for tab in book.tabs if wanted is None or tab.strip().casefold() == wanted.strip().casefold()]
    if not tabs:
        raise SourceError(f"{name}: there is no such tab. Set `tab` to one of {_listed(book.tabs)}.")
    found = {tab: find_header(feed, layout, first_tab_rows(book, values, name, tab)) for tab in tabs}
    whole = [tab for tab in tabs if is_header(feed, layout, found[tab][1])]
    if len(whole) > 1:
        fix = "List those that count under `tab`." if feed.is_snapshot else "Save each as a file of its own."
        raise SourceError(f"{name}: the tabs {_listed(whole)} each have the header of {feed.name}. {fix}")
    best = max(whole or tabs, key=lambda tab: count_found(feed, layout, found[tab][1]))
    if not count_found(feed, layout, found[best][1]):
        listed = headers_listed(found[best][1], are_known=False) if feed.is_mapped_strictly else ""
        raise SourceError(
            f"{name}: none of the first {HEADER_SEARCH_ROWS} rows of {_listed(tabs)} is a header of {feed.name} "
            f"({expected_headers(feed, layout)}). Put the header back, or name the right file.{listed}"
        )
    return best, *found[best]


def first_tab_rows(book: WorkbookReader, values: Values, name: str, tab: str) -> Iterator[Row]:
    with closing(book.rows(tab)) as rows:
        for number, row in takewhile(lambda each: each[0] <= HEADER_SEARCH_ROWS, rows):
            cells = [values.text(row[at]) if at in row else "" for at in range(max(row, default=-1) + 1)]
            yield number, limits.within_limits(name, number, cells)


def _listed(tabs: list[str]) -> str:
    return ", ".join(f'"{tab}"' for tab in tabs)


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
        for number, self._stored in book.rows(tab):
            if self._stored:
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
