"""Reads a CSV file as people save it: any of three separators, a title above the header, blank rows."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.headers import (
    HEADER_SEARCH_ROWS,
    column_letter,
    count_found,
    looks_like_data,
    require_columns,
)
from xo_data_dagster.sources.source import Layout, RawTable, Row

SEPARATORS = ",;\t"
UNDECODED_BYTE = re.compile("[\udc80-\udcff]")
ENCODING_FIX = "Save it as CSV UTF-8, or set `encoding` (such as cp1252 or utf-16)."


def read_csv_table(path: Path, name: str, feed: Feed, layout: Layout) -> RawTable:
    separator, header_row, headers = _find_header(path, name, feed, layout)
    headers = _as_text(headers, name, header_row, layout)
    positions = require_columns(feed, layout, headers, f"{name}, row {header_row}")

    def rows() -> Iterator[Row]:
        for number, cells in _records(path, name, layout, separator):
            if number == header_row or (number < header_row and not looks_like_data(feed, positions, cells)):
                continue
            text = "".join(cells)
            if not text.isascii():
                cells = _as_text(cells, name, number, layout)
            if not text.strip() or cells == headers:
                continue
            if len(cells) != len(headers):
                cells = _fit(cells, len(headers), feed, f"{name}, row {number}")
            yield number, cells

    return RawTable(name, headers, positions, rows(), layout)


def _records(path: Path, name: str, layout: Layout, separator: str, strict: bool = True) -> Iterator[Row]:
    number = 0
    encoding = "utf-8-sig" if layout.encoding == "utf-8" else layout.encoding
    try:
        # Undecodable bytes are carried along, so that the error can name their row and column.
        with path.open(encoding=encoding, errors="surrogateescape", newline="") as text:
            reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
            for number, cells in enumerate(reader, start=1):
                yield number, cells
    except OSError as error:
        raise unreadable_file(name, error) from error
    except UnicodeError as error:
        raise SourceError(f"{name}: this is not {layout.encoding} text. {ENCODING_FIX}") from error
    except csv.Error as error:
        raise SourceError(
            f"{name}, row {number + 1}: this is not valid CSV ({error}). "
            "Look for a quotation mark that is never closed, or export the file again."
        ) from error


def unreadable_file(name: str, error: OSError) -> SourceError:
    return SourceError(f"{name}: cannot be read ({error.strerror}). Put it in place, or correct its path.")


def _find_header(path: Path, name: str, feed: Feed, layout: Layout) -> tuple[str, int, list[str]]:
    """The separator and row under which most of the feed's columns appear."""
    candidates = []
    for separator in SEPARATORS:
        with closing(_records(path, name, layout, separator, strict=False)) as records:  # type: ignore[type-var]
            candidates += [(separator, number, cells) for number, cells in islice(records, HEADER_SEARCH_ROWS)]
    if not any("".join(cells).strip() for _, _, cells in candidates):
        raise SourceError(f"{name}: the file is empty. Export it again; even a quiet day has a header row.")
    best = max(candidates, key=lambda candidate: count_found(feed, layout, candidate[2]))
    if best[2] and best[2][0].startswith(codecs.BOM_UTF8.decode("latin-1")):
        raise SourceError(f"{name}: this file is UTF-8, not {layout.encoding}. Remove `encoding`.")
    if not count_found(feed, layout, best[2]):
        expected = ", ".join(column.header for column in feed.columns[:3])
        raise SourceError(
            f"{name}: this is not a CSV file of {feed.name}: none of its first {HEADER_SEARCH_ROWS} rows is a header "
            f"({expected}, ...). It may be an error page or a workbook, or sorting has moved its header. {ENCODING_FIX}"
        )
    return best


def _as_text(cells: list[str], name: str, number: int, layout: Layout) -> list[str]:
    for position, cell in enumerate(cells):
        if UNDECODED_BYTE.search(cell):
            raise SourceError(
                f"{name}, row {number}, column {column_letter(position)}: this is not {layout.encoding} text. "
                + ENCODING_FIX
            )
    # An accent has two spellings in Unicode, and they must match each other.
    return [unicodedata.normalize("NFC", cell) for cell in cells]


def _fit(cells: list[str], width: int, feed: Feed, place: str) -> list[str]:
    counts = f"{place}: has {len(cells)} cells where the header has {width}"
    if "".join(cells[width:]).strip():
        raise SourceError(f"{counts}. Put quotation marks around any cell that holds a separator.")
    # People leave a row's last cells off; a vendor does so only when the download broke.
    if len(cells) < width and not feed.is_snapshot:
        raise SourceError(f"{counts}. The file may have been cut short: export it again.")
    return cells[:width] + [""] * (width - len(cells))
