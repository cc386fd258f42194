"""A Google tab's cells as a table."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.cells import best_link, clock_text, date_text, exact, number_text
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import HEADER_SEARCH_ROWS, find_columns, find_header, find_named, is_needed
from xo_data_dagster.readers.http import PassingFaultError
from xo_data_dagster.readers.merged_cells import MergedCell
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.readers.table import Table

Cell = dict[str, Any]
# Counted from 0, without its end. Google leaves out a start of 0, and an end that is the tab's own.
GridRange = dict[str, int]
CELL_FIELDS = "formattedValue,effectiveValue,hyperlink,textFormatRuns,chipRuns"


def grid_table(
    name: str, feed: Feed, layout: Layout, grid: Sequence[Sequence[Cell]], merges: Sequence[GridRange] = ()
) -> RawTable:
    if not any(_shown(cell).strip() for row in grid for cell in row):
        raise SourceError(f"{name}: the tab is empty. Restore it from the sheet's version history, or correct `tab`.")
    width = max(map(len, grid))
    grid = [[*row, *[{}] * (width - len(row))] for row in grid]
    first_rows = ([_shown(cell) for cell in row] for row in grid[:HEADER_SEARCH_ROWS])
    header_row, headers = find_header(feed, layout, enumerate(first_rows, start=1))
    _require_loaded(grid, feed, layout, headers)
    table = Table(name, feed, layout, header_row, headers)
    below = [cell for row in grid[header_row:] for cell in row if _shown(cell).strip()]
    if below and all("errorValue" in cell.get("effectiveValue", {}) for cell in below):
        raise SourceError(f"{name}: holds nothing but errors below its header. Mend the formula that fills it.")
    rows = ([_text(cell, table.kind_at(at), layout) for at, cell in enumerate(row)] for row in grid)
    merged_cells = [
        MergedCell(
            each.get("startColumnIndex", 0), each.get("startRowIndex", 0) + 1, each.get("endRowIndex", len(grid))
        )
        for each in merges
    ]
    return table.holding(table.records(enumerate(rows, start=1), merged_cells))


def _require_loaded(grid: Sequence[Sequence[Cell]], feed: Feed, layout: Layout, headers: Sequence[str]) -> None:
    """The word alone counts only where we need a value, since a customer can write it in a comment."""
    found = find_columns(feed, layout, headers)
    needed = [found[column.name] for column in feed.columns if is_needed(column, layout) and column.name in found]
    needed += find_named(layout, headers).values()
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
        return best_link(shown, _urls(cell))
    if value is None:
        return shown
    number = exact(value)
    is_plain_number = shown.isdecimal() and int(shown) == number
    # Under a time_format, 260302 is text for it to read.
    if kind in ("date", "date_part") and not (is_plain_number and layout.time_format) and (day := date_text(number)):
        return day
    if (kind == "duration" and ":" in shown) or (kind == "date_part" and 0 <= number < 1 and not is_plain_number):
        return clock_text(number)
    if kind in ("number", "percent", "duration") or (kind == "score_or_text" and "%" in shown):
        # 8:20 is stored as a share of a day, which is not the number that was meant.
        if ":" in shown:
            return shown
        is_fraction = kind == "percent" and re.fullmatch(r"\s*\d+/\d+\s*", shown) is not None and number <= 1
        return number_text(number, is_fraction or _is_shown_in_hundredths(number, shown), layout)
    # An id stored as 417 and shown as 00417 is 00417, as it would be in an export.
    return shown if is_plain_number else f"{number:f}"


def _urls(cell: Cell) -> list[str | None]:
    return [
        cell.get("hyperlink"),
        *(run.get("format", {}).get("link", {}).get("uri") for run in cell.get("textFormatRuns", [])),
        *(run.get("chip", {}).get("richLinkProperties", {}).get("uri") for run in cell.get("chipRuns", [])),
    ]
