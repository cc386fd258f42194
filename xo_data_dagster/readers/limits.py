"""How large a table may be. Every limit is far above real use, and keeps a wrong file from exhausting the machine."""

from collections.abc import Sequence

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.headers import cell_place

MB = 1_000_000
MAX_FILE_BYTES = 2_000 * MB
MAX_ROWS = 2_000_000
MAX_COLUMNS = 1_000
MAX_CELL_CHARACTERS = 131_072
# At four bytes each, a landed row still fits the 2 MB line that DuckDB reads.
MAX_ROW_CHARACTERS = 400_000
SPLIT = "Split it into several files."


def too_large(place: str, most_bytes: int, fix: str = SPLIT) -> SourceError:
    return SourceError(f"{place}: holds more than the limit of {most_bytes // MB:,} MB. {fix}")


def too_many_rows(name: str, number: int) -> SourceError:
    return SourceError(
        f"{name}, row {number}: is past the limit of {MAX_ROWS:,} rows. Delete it if it is a stray. Otherwise: {SPLIT}"
    )


def too_many_columns(name: str, number: int, position: int) -> SourceError:
    return SourceError(
        f"{cell_place(name, number, position)}: is past the limit of {MAX_COLUMNS:,} columns. "
        "Delete the columns that are not needed."
    )


def too_long(place: str) -> SourceError:
    return SourceError(
        f"{place}: is longer than the limit of {MAX_CELL_CHARACTERS:,} characters in a cell, or "
        f"{MAX_ROW_CHARACTERS:,} in a row. Shorten it, or look for a quotation mark that is never closed."
    )


def within_limits(name: str, number: int, cells: Sequence[str]) -> list[str]:
    """The row, less any blank cells past the last column allowed."""
    length = 0
    for position, cell in enumerate(cells):
        length += len(cell)
        if position >= MAX_COLUMNS and cell.strip():
            raise too_many_columns(name, number, position)
        if len(cell) > MAX_CELL_CHARACTERS or length > MAX_ROW_CHARACTERS:
            raise too_long(cell_place(name, number, position))
    return list(cells[:MAX_COLUMNS])
