"""Splits regular CSV into columns with Arrow, exactly as the csv module would split it into rows.

It judges nothing. Whatever the two might read differently, or the row reader would mend or refuse, is irregular.
"""

import codecs
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from xo_data_dagster.readers import limits
from xo_data_dagster.row_blocks import RowBlock

BYTES_AT_ONCE = 4_000_000
# Arrow gives even a blank line a cell in every column.
MOST_CELLS_AT_ONCE = 10_000_000
# A quotation mark is only ever around a whole cell, or doubled inside one.
QUOTED, BARE = '"(?:[^"]|"")*"', r'[^"%s\r\n]*'
SPACE_IN_QUOTES = '(?:^|[%s\r\n])" '


class IrregularError(Exception):
    """The rest of the file must be read row by row."""


def regular_blocks(path: Path, separator: str, width: int) -> Iterator[RowBlock]:
    """Every row of a UTF-8 file, from its first. Each is within the limits, with no NUL and no accent to compose."""
    count = 0
    for piece in _pieces(path):
        columns = _split(piece, separator, width)
        numbers = np.arange(count + 1, count + 1 + len(columns[0]))
        count += len(numbers)
        if count > limits.MAX_ROWS:
            raise IrregularError
        yield RowBlock(numbers, columns)


def _pieces(path: Path) -> Iterator[bytes]:
    """Whole lines. A piece that stops inside quotation marks goes on to where they close."""
    with path.open("rb") as file:
        file.seek(len(codecs.BOM_UTF8) if file.read(len(codecs.BOM_UTF8)) == codecs.BOM_UTF8 else 0)
        while piece := file.read(BYTES_AT_ONCE):
            lines, room = [], limits.MAX_CELL_CHARACTERS
            is_open = len(piece) == BYTES_AT_ONCE and piece.count(b'"') % 2 == 1
            while line := file.readline(room):
                lines.append(line)
                if not (room := room - len(line)):
                    raise IrregularError
                if not (is_open := is_open != (line.count(b'"') % 2 == 1)):
                    break
            yield b"".join([piece, *lines])


def _split(piece: bytes, separator: str, width: int) -> list[pa.Array]:
    has_quotes = b'"' in piece
    if b"\0" in piece or b"\x1a" in piece or not (piece.isascii() or _is_composed(piece)):
        raise IrregularError
    characters = np.frombuffer(piece, np.uint8)
    if sum(np.count_nonzero(characters == end) for end in b"\r\n") * width > MOST_CELLS_AT_ONCE:
        raise IrregularError
    cell = f"(?:{QUOTED}|{BARE % separator})"
    if has_quotes and not _has(piece, rf"^(?:{cell}[{separator}\r\n])*{cell}$"):
        raise IrregularError
    names = [str(at) for at in range(width)]
    try:
        table = csv.read_csv(
            pa.BufferReader(piece),
            csv.ReadOptions(column_names=names, use_threads=False, block_size=len(piece) + 1),
            csv.ParseOptions(
                delimiter=separator,
                quote_char=has_quotes and '"',
                newlines_in_values=has_quotes,
                ignore_empty_lines=False,
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid as error:
        raise IrregularError from error
    columns = [column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in table.columns]
    if sum(_longest(column) for column in columns) > limits.MAX_CELL_CHARACTERS:
        raise IrregularError
    spaced = [at for at, column in enumerate(columns) if _has_leading_space(column)]
    # Spaces before a cell are skipped, but not those inside its quotation marks.
    if spaced and has_quotes and _has(piece, SPACE_IN_QUOTES % separator):
        raise IrregularError
    return [pc.ascii_ltrim(column, " ") if at in spaced else column for at, column in enumerate(columns)]


def _is_composed(piece: bytes) -> bool:
    """Arrow would drop a byte-order mark at the start of any piece."""
    try:
        return not piece.startswith(codecs.BOM_UTF8) and unicodedata.is_normalized("NFC", piece.decode())
    except UnicodeDecodeError:
        return False


def _has(piece: bytes, pattern: str) -> bool:
    """Arrow's patterns take linear time, and let other threads run."""
    return bool(pc.match_substring_regex(pa.array([piece], pa.binary()), pattern)[0].as_py())


def _longest(column: pa.Array) -> int:
    return int(pc.binary_length(column).to_numpy().max(initial=0))


def _has_leading_space(column: pa.Array) -> bool:
    return bool(pc.starts_with(column, " ").true_count)
