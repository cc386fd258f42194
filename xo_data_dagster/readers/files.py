"""Opens a file that someone has put in the home, as a workbook or as CSV."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from stat import S_ISREG
from typing import IO

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.csv_table import read_csv_table, unreadable_file
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.readers.workbook.table import open_workbook_table
from xo_data_dagster.row_blocks import BlockedRows, RowBlock, blocks_of

ZIP_MARK = b"PK\x03\x04"
# Office's older container, which also wraps a workbook that has a password.
COMPOUND_FILE_MARK = b"\xd0\xcf\x11\xe0"


def read_file(path: Path, name: str, feed: Feed, layout: Layout, tab: str | None = None) -> RawTable:
    """Its header, rows and checksum all come from one copy, so they agree whatever becomes of the file meanwhile."""
    with ExitStack() as stack:
        copy = stack.enter_context(_copied(path, name))
        if is_workbook(copy, name):
            table = stack.enter_context(open_workbook_table(copy, name, feed, layout, tab))
        elif tab:
            raise SourceError(f"{name}: this file is not a workbook, so it has no tabs. Remove `tab`.")
        else:
            table = read_csv_table(copy, name, feed, layout)
        content_id = checksum(copy, name)
        return replace(table, content_id=content_id, rows=BlockedRows(_blocks_within(stack.pop_all(), table)))


def is_workbook(path: Path, name: str) -> bool:
    with opened(path, name) as file:
        mark = file.read(len(ZIP_MARK))
    is_named_workbook = path.suffix.lower() == ".xlsx"
    if mark == COMPOUND_FILE_MARK:
        cause = "has a password, or is an .xls renamed" if is_named_workbook else "is in Excel's old .xls format"
        raise SourceError(f"{name}: this workbook {cause}. Save it as .xlsx with no password, or as CSV.")
    return mark == ZIP_MARK or is_named_workbook


def changed_file(name: str) -> SourceError:
    return SourceError(f"{name}: changed while it was being read. Run again once it has been saved.")


def checksum(path: Path, name: str) -> str:
    with opened(path, name) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[arg-type]


@contextmanager
def opened(path: Path, name: str) -> Iterator[IO[bytes]]:
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise SourceError(f"{name}: cannot be read (it is not a file). Correct its path.")
        if status.st_size > limits.MAX_FILE_BYTES:
            raise limits.too_large(name, limits.MAX_FILE_BYTES)
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise unreadable_file(name, error) from error


@contextmanager
def _copied(path: Path, name: str) -> Iterator[Path]:
    # A folder is removed when the process ends, even if its reader was never closed.
    with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
        copied = Path(folder) / ("copy.xlsx" if path.suffix.lower() == ".xlsx" else "copy")
        with opened(path, name) as file, copied.open("wb") as copy:
            before = os.fstat(file.fileno())
            shutil.copyfileobj(file, copy)
            copy.flush()
            after = os.fstat(file.fileno())
        if (before.st_mtime_ns, before.st_size) != (after.st_mtime_ns, copied.stat().st_size):
            raise changed_file(name)
        yield copied


def _blocks_within(stack: ExitStack, table: RawTable) -> Iterator[RowBlock]:
    with stack:
        yield from blocks_of(table.rows)
