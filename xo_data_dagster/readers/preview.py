"""A look at the top of a file, whether or not its mapping can read it yet."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.csv_table import SEPARATORS, first_csv_rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.files import is_workbook
from xo_data_dagster.readers.headers import LIKE_DATA, count_found, is_header
from xo_data_dagster.readers.source import Layout, Row
from xo_data_dagster.readers.workbook.book import open_book
from xo_data_dagster.readers.workbook.tabs import first_tab_rows
from xo_data_dagster.readers.workbook.values import Values


@dataclass(frozen=True)
class Preview:
    headers: list[str]
    # The first few under the header.
    rows: list[list[str]]

    @property
    def is_text(self) -> bool:
        return bool(self.headers) and not any("\0" in cell for cells in (self.headers, *self.rows) for cell in cells)


def preview(path: Path, name: str, feed: Feed, layout: Layout) -> Preview:
    """Where the mapping finds no header, it is taken to be the first of the fullest rows that hold only words."""

    def likeness(candidate: Preview) -> tuple[int, bool, int]:
        filled = [cell for cell in candidate.headers if cell.strip()]
        found = count_found(feed, layout, filled) if is_header(feed, layout, filled) else 0
        return found, len(filled) > 1 and not any(map(LIKE_DATA.search, filled)), len(filled)

    candidates = (
        Preview(headers, [cells for _, cells in rows[below:]])
        for rows in _tops(path, name, layout)
        for below, (_, headers) in enumerate(rows, start=1)
    )
    return max(candidates, key=likeness, default=Preview([], []))


def has_a_header(path: Path, name: str, feed: Feed, layout: Layout) -> bool:
    """A row with two of the feed's headers, since one may be a stray word. A picture or an archive has none."""
    rows = (cells for top in _tops(path, name, layout) for _, cells in top if count_found(feed, layout, cells))
    try:
        return any(sum(count_found(feed, layout, [cell]) > 0 for cell in set(cells)) > 1 for cells in rows)
    except SourceError:
        return False


def _tops(path: Path, name: str, layout: Layout) -> Iterator[list[Row]]:
    """The first rows of each tab, or as each separator splits them."""
    if is_workbook(path, name):
        with open_book(path, name) as book:
            values = Values(layout, book.serial_offset, keeps_midnight=False)
            yield from (list(first_tab_rows(book, values, tab)) for tab in book.tabs)
    else:
        yield from (first_csv_rows(path, name, layout, separator) for separator in SEPARATORS)
