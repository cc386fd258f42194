"""A workbook's zip archive, whose parts are measured on their way to openpyxl, which has no limits of its own."""

import io
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl.utils import coordinate_to_tuple
from openpyxl.xml.constants import SHEET_MAIN_NS

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.headers import cell_place
from xo_data_dagster.readers.limits import MB

ROW, CELL, SHARED_TEXT = (f"{SHEET_MAIN_NS} {tag}" for tag in ("row", "c", "si"))
MAX_WORKBOOK_BYTES = 200 * MB
# Real worksheets pack to a tenth or a thirtieth.
MAX_PACKING = 200
# What stays in memory: everything but the rows that have been read.
MAX_HELD_BYTES = 100 * MB
MAX_HELD_ELEMENTS = 300_000
MAX_SHARED_TEXTS = 2_000_000
MAX_BYTES_BETWEEN_TAGS = 2 * MB
AS_CSV = "Save the tab that is needed as CSV."


class Archive(ZipFile):
    def __init__(self, file: IO[bytes], name: str) -> None:
        self._name = name
        self.fp = None
        if file.seek(0, io.SEEK_END) > MAX_WORKBOOK_BYTES:
            raise limits.too_large(name, MAX_WORKBOOK_BYTES, AS_CSV)
        super().__init__(file)
        if sum(part.file_size for part in self.infolist()) > limits.MAX_FILE_BYTES:
            raise limits.too_large(f"{name}, once unpacked", limits.MAX_FILE_BYTES, AS_CSV)

    def open(self, name: Any, mode: Any = "r", pwd: Any = None, *, force_zip64: bool = False) -> IO[bytes]:
        return self.stream(name, None)

    def stream(self, part_name: str, item: str | None) -> IO[bytes]:
        """`item` is the element that the caller lets go of after reading each one."""
        part = self.getinfo(part_name)
        # The other methods unpack without bound, whatever size the part states.
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        if part.file_size > max(10 * MB, part.compress_size * MAX_PACKING):
            raise SourceError(f"{self._name}: unpacks to more than the limit of {MAX_PACKING} times its size. {AS_CSV}")
        if item != ROW and part.file_size > MAX_HELD_BYTES:
            raise limits.too_large(f"{self._name}, in its text and styles", MAX_HELD_BYTES, AS_CSV)
        return io.BufferedReader(_MeasuredPart(super().open(part), self._name, item))


class _MeasuredPart(io.RawIOBase):
    def __init__(self, part: IO[bytes], name: str, item: str | None) -> None:
        self._part, self._name, self._item = part, name, item
        self._bytes = self._last_tag_at = self._released_bytes = self._item_at = 0
        self._elements = self._elements_before_item = self._items = 0
        self._cell: str | None = None
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_entities

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._part.read(len(buffer))
        self._parser.Parse(chunk)
        self._bytes += len(chunk)
        if self._bytes - self._last_tag_at > MAX_BYTES_BETWEEN_TAGS:
            raise limits.too_long(self._place() if self._cell else f"{self._name}, in one of its texts")
        if self._bytes - self._released_bytes > MAX_HELD_BYTES:
            raise limits.too_large(f"{self._place()}, in its text and styles", MAX_HELD_BYTES, AS_CSV)
        if self._elements > MAX_HELD_ELEMENTS:
            raise SourceError(
                f"{self._place()}: holds more than the limit of {MAX_HELD_ELEMENTS:,} styles, links or cells in a row. "
                + AS_CSV
            )
        if self._item == SHARED_TEXT and self._items > MAX_SHARED_TEXTS:
            raise SourceError(f"{self._name}: holds more than the limit of {MAX_SHARED_TEXTS:,} texts. {AS_CSV}")
        if self._item == ROW and self._items > limits.MAX_ROWS:
            raise limits.too_many_rows(self._name, limits.MAX_ROWS + 1)
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def close(self) -> None:
        self._part.close()
        super().close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._last_tag_at = self._parser.CurrentByteIndex
        if tag == CELL:
            self._cell = attributes.get("r")
        elif tag == self._item:
            self._item_at, self._elements_before_item = self._last_tag_at, self._elements
        self._elements += 1

    def _end(self, tag: str) -> None:
        if tag == self._item:
            self._items += 1
            self._elements = self._elements_before_item
            if tag == ROW:
                self._released_bytes += self._parser.CurrentByteIndex - self._item_at
                self._item_at = self._parser.CurrentByteIndex

    def _refuse_entities(self, *declaration: object) -> None:
        raise BadZipFile

    def _place(self) -> str:
        if not self._cell:
            return self._name
        number, column = coordinate_to_tuple(self._cell)
        return cell_place(self._name, number, column - 1)
