"""A workbook's worksheets, as rows of stored cells.

calamine gives no number formats or formulas, so 95% would be 0.95 and a formula that was never calculated a blank.
openpyxl gives either a formula or its value, and refuses a workbook over any colour or rule that it does not know.
"""

import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from openpyxl.formula.tokenizer import TokenizerError
from openpyxl.formula.translate import Translator, TranslatorError
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_ISO8601

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.merged_cells import MergedCell
from xo_data_dagster.readers.workbook.archive import AS_CSV, MAX_WORKBOOK_BYTES, ROW, Archive, part_at

DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError),
    *(ArithmeticError, LookupError, ValueError, TokenizerError, TranslatorError),
)
# Excel's built-in dates and times for East Asian and Thai settings, which openpyxl does not list.
LOCAL_DATE_FORMATS = dict.fromkeys([*range(27, 37), *range(50, 59), *range(71, 82)], "yyyy-mm-dd")
DAYS_TO_1904 = 1_462
TRUE = ("1", "true")


@dataclass(slots=True)
class Cell:
    value: Any
    number_format: str
    formula: str | None
    is_calculated: bool


# A row's number, and its filled cells by position.
StoredRow = tuple[int, dict[int, Cell]]


@contextmanager
def open_book(path: Path, name: str) -> Iterator["WorkbookReader"]:
    try:
        if path.stat().st_size > MAX_WORKBOOK_BYTES:
            raise limits.too_large(name, MAX_WORKBOOK_BYTES, AS_CSV)
        with ZipFile(path) as zipped:
            yield WorkbookReader(Archive(zipped, name))
    except DAMAGE as error:
        raise SourceError(
            f"{name}: this is not an .xlsx workbook, or it is damaged. Open it and save it again, as .xlsx or CSV."
        ) from error


class WorkbookReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        book = archive.find(".main+xml", "xl/workbook.xml")
        related, settings, self._parts = archive.related(book), dict[str, str](), dict[str, str]()
        for each in archive.elements(book, "sheets/sheet", "workbook/workbookPr", "workbook/calcPr"):
            if each.tag != "sheet":
                settings |= each.attrib
            elif (key := each.get("id")) and related[key]["Type"].endswith("/worksheet"):
                self._parts[each.attrib["name"]] = part_at(related[key]["Target"], book)
        self.tabs = list(self._parts)
        if not self.tabs:
            raise BadZipFile
        self.serial_offset = DAYS_TO_1904 if settings.get("date1904") in TRUE else 0
        # Libraries that cannot calculate store 0 for every formula, and ask Excel to do so on opening.
        self._has_placeholders = settings.get("fullCalcOnLoad") in TRUE
        texts = archive.optional_elements(archive.find(".sharedStrings+xml", "xl/sharedstrings.xml"), "sst/si")
        self._texts = [_text(each).replace("x005F_", "") for each in texts]
        self._formats = _number_formats(archive)
        # These follow the rows in the file, so they are known once a tab's rows have been read.
        self._links: dict[str, list[dict[str, str]]] = {}
        self.merged_cells: dict[str, list[MergedCell]] = {}

    def rows(self, tab: str) -> Generator[StoredRow, None, None]:
        self._links[tab], self.merged_cells[tab] = [], []
        last, cells, filled_down = 0, dict[int, Cell](), dict[str | None, Translator]()
        for each in self._archive.elements(self._parts[tab], ROW, "hyperlinks/hyperlink", "mergeCells/mergeCell"):
            if each.tag == "hyperlink":
                self._links[tab].append(each.attrib)
            elif each.tag == "mergeCell":
                left, top, _, bottom = _boundaries(each.attrib["ref"])
                self.merged_cells[tab].append(MergedCell(left, top, bottom))
            else:
                number, piece = int(float(each.get("r", last + 1))), dict(self._filled(each, filled_down))
                # Some programs write a row in several pieces.
                if number < last or (number == last and cells.keys() & piece.keys()):
                    raise BadZipFile
                if number > last and cells:
                    yield last, cells
                last, cells = number, cells | piece if number == last else piece
        if cells:
            yield last, cells

    def links(self, tab: str, position: int, last_row: int) -> dict[int, str]:
        """The URLs behind a column's cells, by row."""
        related, links, covered = self._archive.related(self._parts[tab]), dict[int, str](), 0
        for link in (link for link in self._links[tab] if link.get("id") in related):
            left, top, right, bottom = _boundaries(link["ref"])
            if left <= position <= right:
                rows = range(top, min(bottom, last_row) + 1)
                if (covered := covered + len(rows)) > limits.MAX_ROWS:
                    raise BadZipFile
                location = f"#{link['location']}" if link.get("location") else ""
                links |= dict.fromkeys(rows, related[link["id"]]["Target"] + location)
        return links

    def _filled(self, row: Element, filled_down: dict[str | None, Translator]) -> Iterator[tuple[int, Cell]]:
        column = 0
        for cell in row.findall("c"):
            column = coordinate_to_tuple(place)[1] if (place := cell.get("r")) else column + 1
            value, formula = self._value(cell), _formula(cell, filled_down)
            if formula or value not in (None, ""):
                # A formula that gives empty text has no value either, but is typed as text.
                is_missing = cell.get("t") != "str" if value is None else value == 0 and self._has_placeholders
                number_format = self._formats.get(int(cell.get("s") or 0), "")
                yield column - 1, Cell(value, number_format, formula, not (formula and is_missing))

    def _value(self, cell: Element) -> Any:
        kind, stored = cell.get("t", "n"), cell.findtext("v") or None
        if (inline := cell.find("is")) is not None:
            return _text(inline)
        if stored is None:
            return None
        if kind == "s":
            return self._texts[int(stored)]
        if kind == "b":
            return stored in TRUE
        # What is not the number or date that it claims to be is a bad value in its row.
        with suppress(ValueError):
            return float(stored) if kind == "n" else from_ISO8601(stored) if kind == "d" else stored
        return stored


def _number_formats(archive: Archive) -> dict[int, str]:
    """By style."""
    formats, styles = LOCAL_DATE_FORMATS | BUILTIN_FORMATS, []
    for each in archive.optional_elements(archive.find(".styles+xml", "xl/styles.xml"), "numFmts/numFmt", "cellXfs/xf"):
        number = int(each.get("numFmtId") or 0)
        if each.tag == "xf":
            styles.append(number)
        else:
            formats[number] = each.get("formatCode", "")
    return {style: formats.get(number, "") for style, number in enumerate(styles)}


def _text(item: Element) -> str:
    """Plain, or in runs of several fonts."""
    return "".join(run.findtext("t", "") for run in (item, *item.findall("r")))


def _formula(cell: Element, filled_down: dict[str | None, Translator]) -> str | None:
    """One that was filled down is written once. Only a link's is worth working out for each row."""
    if (formula := cell.find("f")) is None:
        return None
    text, key = f"={formula.text or ''}", formula.get("si")
    if formula.get("t") == "shared" and key in filled_down:
        return str(filled_down[key].translate_formula(cell.attrib["r"]))
    if formula.get("t") == "shared" and "HYPERLINK" in text.upper():
        filled_down[key] = Translator(text, cell.attrib["r"])
    return text


def _boundaries(cells: str) -> tuple[int, int, int, int]:
    """The first position and row of a range, and its last. It may be of whole rows or columns."""
    left, top, right, bottom = range_boundaries(cells)
    return (left or 1) - 1, top or 1, (right or limits.MAX_COLUMNS) - 1, bottom or limits.MAX_ROWS
