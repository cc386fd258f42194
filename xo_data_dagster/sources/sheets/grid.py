"""Google's cells as text that does not depend on how they are displayed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from xo_data_dagster.errors import SourceError
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.headers import (
    HEADER_SEARCH_ROWS,
    count_found,
    find_columns,
    looks_like_data,
    require_columns,
)
from xo_data_dagster.sources.http import PassingFaultError
from xo_data_dagster.sources.source import Layout, RawTable, Row

Cell = dict[str, Any]
CELL_FIELDS = "formattedValue,effectiveValue,hyperlink,textFormatRuns,chipRuns"
SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 (a serial number has no zone)
# From 1950, so that a stray small number is a bad date and not an old one.
DATE_SERIALS = range(18_264, 2_958_466)


def grid_table(name: str, feed: Feed, layout: Layout, grid: Sequence[Sequence[Cell]]) -> RawTable:
    if not any(_shown(cell).strip() for row in grid for cell in row):
        raise SourceError(f"{name}: the tab is empty. Restore it from the sheet's version history, or correct `tab`.")
    width = max(map(len, grid))
    grid = [[*row, *[{}] * (width - len(row))] for row in grid]
    first_rows = [[_shown(cell) for cell in row] for row in grid[:HEADER_SEARCH_ROWS]]
    headers = max(first_rows, key=lambda row: count_found(feed, layout, row))
    header_row = first_rows.index(headers) + 1
    _require_loaded(grid, find_columns(feed, layout, headers), feed)
    positions = require_columns(feed, layout, headers, f"{name}, row {header_row}")
    below = [cell for row in grid[header_row:] for cell in row if _shown(cell).strip()]
    if below and all("errorValue" in cell.get("effectiveValue", {}) for cell in below):
        raise SourceError(f"{name}: holds nothing but errors below its header. Mend the formula that fills it.")
    kinds = {positions[column.name]: column.kind for column in feed.columns if column.name in positions}

    def rows() -> Iterator[Row]:
        for number, row in enumerate(grid, start=1):
            cells = [_text(cell, kinds.get(at, "text"), layout) for at, cell in enumerate(row)]
            is_data = number > header_row or (number < header_row and looks_like_data(feed, positions, cells))
            if is_data and "".join(cells).strip() and cells != headers:
                yield number, cells

    return RawTable(name, headers, positions, rows(), layout)


def _require_loaded(grid: Sequence[Sequence[Cell]], found: Mapping[str, list[int]], feed: Feed) -> None:
    """The word alone counts only where we need a value, since a customer can write it in a comment."""
    needed = [found[column.name] for column in feed.columns if column.is_required]
    watched = {at for positions in needed for at in positions} if all(needed) else range(len(grid[0]))
    for number, row in enumerate(grid, start=1):
        for at, cell in enumerate(row):
            is_marked = cell.get("effectiveValue", {}).get("errorValue", {}).get("type") == "LOADING"
            if is_marked or (at in watched and _shown(cell).strip() in ("Loading...", "Loading…")):
                raise PassingFaultError(f'with row {number} still reading "Loading..."')


def _is_shown_in_hundredths(number: Decimal, shown: str) -> bool:
    """True for 0.95 shown as 95%, and not for 95 shown with a % after it."""
    whole = re.search(r"\d+", shown)
    return "%" in shown and whole is not None and abs(int(whole[0]) - abs(number) * 100) <= 1


def _shown(cell: Cell) -> str:
    return unicodedata.normalize("NFC", cell.get("formattedValue", ""))


def _text(cell: Cell, kind: str, layout: Layout) -> str:
    shown, value = _shown(cell), cell.get("effectiveValue", {}).get("numberValue")
    if kind == "link":
        return _link(cell, shown)
    if value is None:
        return shown
    # A double holds 15 digits; any beyond are noise from a formula.
    number = Decimal(f"{value:.15g}")
    if kind == "date" and int(number) in DATE_SERIALS:
        return (SERIAL_ZERO + timedelta(seconds=round(number * 86400))).isoformat(" ").removesuffix(" 00:00:00")
    if kind in ("number", "percent"):
        plain = f"{(number * 100).normalize():f}%" if _is_shown_in_hundredths(number, shown) else f"{number:f}"
        return plain.replace(".", layout.decimal_mark or ".")
    # An id stored as 417 and shown as 00417 is 00417, as it would be in an export.
    return shown if shown.isdecimal() and int(shown) == number else f"{number:f}"


def _link(cell: Cell, shown: str) -> str:
    """The URL behind a cell, unless the cell shows a whole link itself: typing over one can leave the old URL."""
    urls = [
        cell.get("hyperlink"),
        *(run.get("format", {}).get("link", {}).get("uri") for run in cell.get("textFormatRuns", [])),
        *(run.get("chip", {}).get("richLinkProperties", {}).get("uri") for run in cell.get("chipRuns", [])),
    ]
    hidden: str | None = max(filter(None, urls), key=_names_a_record, default=None)
    if hidden is None or (_names_a_record(shown) and shown.rstrip(".… ") not in hidden):
        return shown
    return hidden


def _names_a_record(url: str) -> bool:
    return any(part in url for part in ("/customer/", "/conversation/", "/item/"))
