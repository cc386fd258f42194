"""Reads a CSV file as people save it: any of three separators, any line ends, Excel's marks at its start."""

import codecs
import csv
import re
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import TextIO

from xo_data_dagster.errors import MissingColumnError, SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.csv_columns import IrregularError, regular_blocks
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import (
    HEADER_SEARCH_ROWS,
    count_found,
    expected_headers,
    find_header,
    headers_listed,
)
from xo_data_dagster.readers.source import Layout, RawTable, Row
from xo_data_dagster.readers.table import ENCODING_FIX, NUL_FIX, Table
from xo_data_dagster.row_blocks import BlockedRows, RowBlock, blocks_of

SEPARATORS = ",;\t"
SEPARATOR_LINE = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*[\r\n]*', re.IGNORECASE)
NOT_A_TABLE = "It may be an error page, or sorting has moved its header."
# A row at its limit, with every character a doubled quotation mark, and room for separators.
MAX_WRITTEN_ROW = 2 * limits.MAX_ROW_CHARACTERS + 100_000
# The module's own limit names no column, so ours must be reached first.
csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_WRITTEN_ROW))


def read_csv_table(path: Path, name: str, feed: Feed, layout: Layout) -> RawTable:
    separator, header_row, headers = _find_header(path, name, feed, layout)
    table = Table(name, feed, layout, header_row, headers)

    def blocks() -> Iterator[RowBlock]:
        """In columns for as long as the file is regular. The row reader does the rest, and says what is wrong."""
        last = 0
        if layout.encoding == "utf-8" and not _states_separator(path, layout):
            with suppress(IrregularError):
                for block in filter(None, table.record_blocks(regular_blocks(path, separator, len(table.headers)))):
                    last = int(block.numbers[-1])
                    yield block
                return
        yield from blocks_of(row for row in table.records(_rows(path, name, layout, separator)) if row[0] > last)

    return table.holding(BlockedRows(blocks()))


def first_csv_rows(path: Path, name: str, layout: Layout, separator: str) -> list[Row]:
    with closing(_rows(path, name, layout, separator, strict=False)) as rows:
        return [(number, cells[: limits.MAX_COLUMNS]) for number, cells in islice(rows, HEADER_SEARCH_ROWS)]


def unreadable_file(name: str, error: OSError) -> SourceError:
    return SourceError(f"{name}: cannot be read ({error.strerror}). Put it in place, or correct its path.")


def _open(path: Path, layout: Layout) -> TextIO:
    encoding = layout.encoding
    if encoding == "utf-8":
        with path.open("rb") as file:
            encoding = "utf-16" if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    # Undecodable bytes are carried along, so that the error can name their row and column.
    return path.open(encoding=encoding, errors="surrogateescape", newline="")


def _states_separator(path: Path, layout: Layout) -> bool:
    with _open(path, layout) as text:
        return bool(SEPARATOR_LINE.fullmatch(text.readline(limits.MAX_COLUMNS)))


def _rows(path: Path, name: str, layout: Layout, separator: str, strict: bool = True) -> Generator[Row, None, None]:
    number, room = 0, MAX_WRITTEN_ROW
    row_lines: list[str] = []

    def lines(text: TextIO) -> Iterator[str]:
        nonlocal room
        while line := text.readline(room):
            row_lines.append(line)
            room -= len(line)
            if not room:
                raise _endless_row(name, number + 1, next(csv.reader(row_lines, delimiter=separator)))
            # DOS programs end a file with Ctrl-Z. Only the last line can lack a line end.
            yield line.rstrip("\x1a")

    try:
        with _open(path, layout) as text:
            # Excel obeys a first line such as sep=; and does not show it as a row.
            if stated := SEPARATOR_LINE.fullmatch(text.readline(limits.MAX_COLUMNS)):
                separator = stated[1]
            else:
                text.seek(0)
            reader = csv.reader(lines(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict)
            for number, cells in enumerate(reader, start=1):
                room = MAX_WRITTEN_ROW
                row_lines.clear()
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


def _endless_row(name: str, number: int, first_cells: list[str]) -> SourceError:
    if "\0" in first_cells[-1]:
        return SourceError(f"{name}, row {number}: holds NUL bytes. {NUL_FIX}")
    limits.within_limits(name, number, first_cells)
    return limits.too_many_columns(name, number, limits.MAX_COLUMNS)


def _find_header(path: Path, name: str, feed: Feed, layout: Layout) -> tuple[str, int, list[str]]:
    """The separator and row under which most of the feed's columns appear."""
    candidates, text = [], ""
    for separator in SEPARATORS:
        first_rows = first_csv_rows(path, name, layout, separator)
        candidates.append((separator, *find_header(feed, layout, first_rows)))
        text = "".join(cell for _, cells in first_rows for cell in cells)
    if not text.strip():
        raise SourceError(f"{name}: the file is empty. Export it again; even a quiet day has a header row.")
    separator, number, headers = max(candidates, key=lambda each: (count_found(feed, layout, each[2]), -each[1]))
    if headers and headers[0].startswith(codecs.BOM_UTF8.decode("latin-1")):
        raise SourceError(f"{name}: this file is UTF-8, not {layout.encoding}. Remove `encoding`.")
    if not count_found(feed, layout, headers):
        listed = headers_listed(max((cells for *_, cells in candidates), key=len), are_known=False)
        if listed and feed.is_mapped_strictly:
            raise MissingColumnError(
                f"{name}: none of its first {HEADER_SEARCH_ROWS} rows is a header of {feed.name} "
                f"({expected_headers(feed, layout)}). Name its own under `columns`.{listed}"
            )
        fix = f"It holds NUL bytes. {NUL_FIX}" if "\0" in text else f"{NOT_A_TABLE} {ENCODING_FIX}"
        raise SourceError(
            f"{name}: this is not a CSV file of {feed.name}: none of its first {HEADER_SEARCH_ROWS} rows is a header "
            f"({expected_headers(feed, layout)}). {fix}"
        )
    return separator, number, headers
