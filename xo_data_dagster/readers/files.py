"""Opens a file that someone has put in the home, as a workbook or as CSV."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG
from typing import IO

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.csv_table import read_csv_table, unreadable_file
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.readers.workbook.table import read_workbook_table

ZIP_MARK = b"PK\x03\x04"
# Office's older container, which also wraps a workbook that has a password.
COMPOUND_FILE_MARK = b"\xd0\xcf\x11\xe0"


def read_file(path: Path, name: str, feed: Feed, layout: Layout, tab: str | None = None) -> RawTable:
    if is_workbook(path, name):
        return read_workbook_table(path, name, feed, layout, tab)
    if tab:
        raise SourceError(f"{name}: this file is not a workbook, so it has no tabs. Remove `tab`.")
    return read_csv_table(path, name, feed, layout)


def is_workbook(path: Path, name: str) -> bool:
    with _opened(path, name) as file:
        mark = file.read(len(ZIP_MARK))
    is_named_workbook = path.suffix.lower() == ".xlsx"
    if mark == COMPOUND_FILE_MARK:
        cause = "has a password, or is an .xls renamed" if is_named_workbook else "is in Excel's old .xls format"
        raise SourceError(f"{name}: this workbook {cause}. Save it as .xlsx with no password, or as CSV.")
    return mark == ZIP_MARK or is_named_workbook


def checksum(path: Path, name: str) -> str:
    with _opened(path, name) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[arg-type]


@contextmanager
def _opened(path: Path, name: str) -> Iterator[IO[bytes]]:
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
