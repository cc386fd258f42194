"""The XML parts in a workbook's zip archive, of which only what is asked for is looked at or kept."""

import posixpath
from collections.abc import Generator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl.utils import coordinate_to_tuple

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.headers import cell_place
from xo_data_dagster.readers.limits import MB

ROW = "sheetData/row"
MAX_WORKBOOK_BYTES = 200 * MB
# Real worksheets pack to a tenth or a thirtieth.
MAX_PACKING = 200
# What stays in memory: everything but the rows that have been read.
MAX_HELD_BYTES = 100 * MB
MAX_ELEMENT_BYTES = 3 * MB
MAX_DEPTH = 100
CHUNK_BYTES = 16_384
AS_CSV = "Save the tab that is needed as CSV."


class Archive:
    def __init__(self, zipped: ZipFile, name: str) -> None:
        self._zipped, self._name = zipped, name
        self._parts = {_plain(part.filename): part for part in zipped.infolist()}
        if sum(part.file_size for part in zipped.infolist()) > limits.MAX_FILE_BYTES:
            raise limits.too_large(f"{name}, once unpacked", limits.MAX_FILE_BYTES, AS_CSV)

    def find(self, content_type: str, usual_name: str) -> str:
        listed = self.optional_elements("[content_types].xml", "Types/Override")
        names = [
            _plain(each.attrib["PartName"]) for each in listed if each.attrib["ContentType"].endswith(content_type)
        ]
        return next((name for name in names if name in self._parts), usual_name)

    def related(self, part_name: str) -> dict[str, dict[str, str]]:
        """The Type and Target of what a part refers to, by id."""
        folder, name = posixpath.split(part_name)
        listed = self.optional_elements(_plain(f"{folder}/_rels/{name}.rels"), "Relationships/Relationship")
        return {each.attrib["Id"]: each.attrib for each in listed}

    def optional_elements(self, part_name: str, *wanted: str) -> Generator[Element, None, None]:
        if part_name in self._parts:
            yield from self.elements(part_name, *wanted)

    def elements(self, part_name: str, *wanted: str) -> Generator[Element, None, None]:
        """Each is asked for as parent/tag. Namespaces are dropped, and with them what sets Strict Open XML apart."""
        part, picker = self._parts[part_name], _Picker(wanted)
        # The other methods unpack without bound, whatever size the part states.
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        if part.file_size > max(10 * MB, part.compress_size * MAX_PACKING):
            raise SourceError(f"{self._name}: unpacks to more than the limit of {MAX_PACKING} times its size. {AS_CSV}")
        with self._zipped.open(part) as xml:
            while chunk := xml.read(CHUNK_BYTES):
                yield from picker.feed(chunk)
                if xml.tell() - picker.element_at > MAX_ELEMENT_BYTES:
                    raise limits.too_long(self._place(picker.cell))
                if xml.tell() - picker.row_bytes > MAX_HELD_BYTES:
                    raise limits.too_large(f"{self._name}, in its text, styles or links", MAX_HELD_BYTES, AS_CSV)
            yield from picker.feed(b"")

    def _place(self, cell: str | None) -> str:
        if not cell:
            return f"{self._name}, in one of its texts or rows"
        number, column = coordinate_to_tuple(cell)
        return cell_place(self._name, number, column - 1)


def part_at(target: str, seen_from: str) -> str:
    return _plain(posixpath.join(posixpath.dirname(seen_from), target.replace("\\", "/")))


def _plain(part_name: str) -> str:
    """Programs differ in a name's case and slashes."""
    return posixpath.normpath(unquote(part_name).replace("\\", "/")).lstrip("/").lower()


class _Picker:
    """Builds the wanted elements as a part goes by."""

    def __init__(self, wanted: tuple[str, ...]) -> None:
        self._wanted, self._open_tags = wanted, [""]
        self._built: list[Element] = []
        self._builder: TreeBuilder | None = None
        self._depth = self.element_at = self.row_bytes = 0
        self.cell: str | None = None
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_entities

    def feed(self, chunk: bytes) -> list[Element]:
        self._parser.Parse(chunk, not chunk)
        if len(self._open_tags) > MAX_DEPTH:
            raise BadZipFile
        built, self._built = self._built, []
        return built

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self.cell = attributes.get("r")
        if self._builder is None:
            self.element_at = self._parser.CurrentByteIndex
            if f"{self._open_tags[-1]}/{tag}" in self._wanted:
                self._builder, self._depth = TreeBuilder(), len(self._open_tags)
                self._parser.CharacterDataHandler = self._builder.data
                attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if self._builder is not None:
            self._builder.start(tag, attributes)
        self._open_tags.append(tag)

    def _end(self, name: str) -> None:
        tag = self._open_tags.pop()
        if self._builder is not None:
            element = self._builder.end(tag)
            if len(self._open_tags) == self._depth:
                self._built.append(element)
                self._builder = self._parser.CharacterDataHandler = None
                self.row_bytes += self._parser.CurrentByteIndex - self.element_at if tag == "row" else 0

    def _refuse_entities(self, *declaration: object) -> None:
        raise BadZipFile
