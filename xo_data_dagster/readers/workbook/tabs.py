"""Which of a workbook's tabs holds a feed."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import takewhile

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import (
    HEADER_SEARCH_ROWS,
    count_found,
    expected_headers,
    find_header,
    headers_listed,
    is_header,
    needed_headers,
)
from xo_data_dagster.readers.source import Layout, Row
from xo_data_dagster.readers.workbook.book import WorkbookReader
from xo_data_dagster.readers.workbook.values import Values


def find_tab(
    book: WorkbookReader, values: Values, name: str, feed: Feed, layout: Layout, wanted: str | None
) -> tuple[str, int, list[str]]:
    """With its header's row and cells."""
    tabs = [tab for tab in book.tabs if wanted is None or tab.strip().casefold() == wanted.strip().casefold()]
    if not tabs:
        raise SourceError(f"{name}: there is no such tab. Set `tab` to one of {_listed(book.tabs)}.")
    found = {tab: find_header(feed, layout, first_tab_rows(book, values, tab)) for tab in tabs}
    counts = {tab: count_found(feed, layout, found[tab][1]) for tab in tabs}
    whole = [tab for tab in tabs if is_header(feed, layout, found[tab][1])]
    fix = "List those that count under `tab`." if feed.is_snapshot else "Save each that counts as a file of its own."
    if len(whole) > 1:
        raise SourceError(f"{name}: the tabs {_listed(whole)} each have the header of {feed.name}. {fix}")
    best = max(whole or tabs, key=counts.__getitem__)
    if not counts[best]:
        listed = headers_listed(found[best][1], are_known=False) if feed.is_mapped_strictly else ""
        raise SourceError(
            f"{name}: none of the first {HEADER_SEARCH_ROWS} rows of {_listed(tabs)} is a header of {feed.name} "
            f"({expected_headers(feed, layout)}). Put the header back, or name the right file.{listed}"
        )
    for tab in (tab for tab in tabs if whole and tab != best):
        needed = needed_headers(feed, layout, found[tab][1])
        missing = [header for header, is_there in needed.items() if not is_there]
        # Most of the columns that are needed, or most of those that are read.
        if 2 * len(missing) < len(needed) or 2 * counts[tab] > counts[best]:
            raise SourceError(
                f'{name}: the tab "{best}" has the header of {feed.name}, and "{tab}" nearly has: in its row '
                f"{found[tab][0]}, no column is headed {_listed(missing)}. Mend that if its rows count. {fix}"
            )
    return best, *found[best]


def first_tab_rows(book: WorkbookReader, values: Values, tab: str) -> Iterator[Row]:
    """Cut to the limits, which hold only for the tab that is read."""
    with closing(book.rows(tab)) as rows:
        for number, row in takewhile(lambda each: each[0] <= HEADER_SEARCH_ROWS, rows):
            width = min(max(row) + 1, limits.MAX_COLUMNS)
            cells = [values.text(row[at]) if at in row else "" for at in range(width)]
            yield number, cells if sum(map(len, cells)) <= limits.MAX_ROW_CHARACTERS else []


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
