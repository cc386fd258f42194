"""A part's file: gzipped UTF-8 CSV, byte for byte as the csv module writes it."""

import csv
import gzip
import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.row_blocks import Row, RowBlock, blocks_of

# More than the longest row.
BYTES_AT_ONCE = 4_000_000
NEEDS_QUOTES = (",", '"', "\r", "\n")


def write_rows(path: Path, headers: Sequence[str], rows: Iterable[Row]) -> int:
    """Returns their count. The same rows always give the same bytes, by which a sheet is known again."""
    count, header = 0, io.StringIO()
    csv.writer(header).writerow(["source_row", *headers])
    with (
        path.open("wb") as file,
        gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=3, mtime=0) as packed,
    ):
        packed.write(header.getvalue().encode())
        for block in filter(None, blocks_of(rows)):
            packed.write(_bytes_of(written([pa.array(block.numbers).cast(pa.string()), *block.columns])))
            count += len(block)
            note_progress()
        packed.flush()
    return count


def read_rows(path: Path) -> Iterator[Row]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as text:
        records = csv.reader(text)
        next(records)
        for record in records:
            yield int(record[0]), record[1:]


def read_block(path: Path, width: int) -> RowBlock:
    """All of its rows at once."""
    names = [str(at) for at in range(1 + width)]
    with pa.input_stream(path, compression="gzip") as file:
        table = pyarrow.csv.read_csv(
            file,
            pyarrow.csv.ReadOptions(column_names=names, block_size=BYTES_AT_ONCE),
            pyarrow.csv.ParseOptions(newlines_in_values=True),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    numbers, *columns = (column.combine_chunks().slice(1) for column in table.columns)
    return RowBlock(numbers.cast(pa.int64()).to_numpy(), columns)


def checksum(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def written(columns: Sequence[pa.Array]) -> pa.Array:
    """Each row as a line of CSV."""
    *others, last = map(_quoted, columns)
    return pc.binary_join_element_wise(*others, pc.binary_join_element_wise(last, "\r\n", ""), ",")


def _quoted(column: pa.Array) -> pa.Array:
    text = bytes(_bytes_of(column))
    if not any(mark.encode() in text for mark in NEEDS_QUOTES):
        return column
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(column, '"', '""'), '"', "")
    return pc.if_else(pc.match_substring_regex(column, f"[{''.join(NEEDS_QUOTES)}]"), quoted, column)


def _bytes_of(column: pa.Array) -> memoryview:
    """Its texts, end to end."""
    _, offsets, data = column.buffers()
    ends = np.frombuffer(offsets, np.int32)
    return memoryview(data)[ends[column.offset] : ends[column.offset + len(column)]]
