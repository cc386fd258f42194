"""A workbook's worksheets, as rows of stored cells.

openpyxl's read-only worksheet trusts the stated dimensions, fills every gap with empty cells, drops links, and gives
either a formula or its value. The parser beneath it has none of those faults, so it is used directly.
"""

import re
import warnings
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.reader.strings import read_string_table
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import limits
from xo_data_dagster.readers.cells import SERIAL_ZERO
from xo_data_dagster.readers.merged_cells import MergedCell
from xo_data_dagster.readers.workbook.archive import ROW, SHARED_TEXT, Archive

# openpyxl has no error of its own for a malformed part: it fails wherever it happens to be.
DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError, SyntaxError),
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),
)
# Excel's built-in dates and times for East Asian and Thai settings, which openpyxl does not list.
LOCAL_DATE_FORMATS = dict.fromkeys([*range(27, 37), *range(50, 59), *range(71, 82)], "yyyy-mm-dd")
# It warns of features that it would lose on saving, which is nothing to a reader.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


@dataclass(slots=True)
class Cell:
    value: Any
    number_format: str
    formula: str | None
    is_calculated: bool


# A row's number, and its filled cells by position.
StoredRow = tuple[int, dict[int, Cell]]


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        if formula is not None:
            # A formula that was filled down is written once. Only a link's is worth working out for each row.
            is_link = "HYPERLINK" in (formula.text or "").upper() or formula.get("si") in self.shared_formulae
            is_shared_link = is_link and formula.get("t") == "shared"
            cell["formula"] = self.parse_formula(element) if is_shared_link else f"={formula.text or ''}"  # type: ignore[no-untyped-call]
        return cell


@contextmanager
def open_book(path: Path, name: str) -> Iterator["WorkbookReader"]:
    try:
        with path.open("rb") as file, Archive(file, name) as archive:
            yield WorkbookReader(ExcelReader(file, read_only=True, keep_links=False), archive, name)
    except DAMAGE as error:
        raise SourceError(
            f"{name}: this is not an .xlsx workbook, or it is damaged. Open it and save it again, as .xlsx or CSV."
        ) from error


class WorkbookReader:
    def __init__(self, reader: Any, archive: Archive, name: str) -> None:
        self._archive, self._name = archive, name
        reader.archive = archive
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(archive, reader.wb)
        self._texts: list[str] = []
        if texts := reader.package.find(SHARED_STRINGS):
            with archive.stream(texts.PartName[1:], SHARED_TEXT) as part:
                self._texts = read_string_table(part)
        formats = LOCAL_DATE_FORMATS | BUILTIN_FORMATS
        formats |= dict(enumerate(reader.wb._number_formats, start=BUILTIN_FORMATS_MAX_SIZE))
        self._formats = {at: formats.get(style.numFmtId, "") for at, style in enumerate(reader.wb._cell_styles)}
        # Libraries that cannot calculate store 0 for every formula, and ask Excel to do so on opening.
        settings = archive.read(reader.parser.workbook_part_name)
        self._has_placeholders = re.search(rb'fullCalcOnLoad="(1|true)"', settings) is not None
        self._parts = {
            sheet.name: part.target for sheet, part in reader.parser.find_sheets() if "/worksheet" in part.Type
        }
        self.tabs = list(self._parts)
        # 1,462 in a workbook that counts its days from 1904.
        self.serial_offset: int = (reader.wb.epoch - SERIAL_ZERO).days
        self._links: dict[str, list[Any]] = {}
        # Like links, these are known once a tab's rows have been read.
        self.merged_cells: dict[str, list[MergedCell]] = {}

    def rows(self, tab: str) -> Generator[StoredRow, None, None]:
        with self._archive.stream(self._parts[tab], ROW) as part:
            parser = _Parser(part, self._texts, data_only=True)
            last = 0
            for number, cells in parser.parse():
                parser.row_dimensions.clear()
                if number <= last:
                    raise BadZipFile
                last = number
                yield number, self._filled(number, cells)
            self._links[tab] = list(parser.hyperlinks.hyperlink)
            ranges = parser.merged_cells.mergeCell if parser.merged_cells else ()
            self.merged_cells[tab] = [MergedCell(each.min_col - 1, each.min_row, each.max_row) for each in ranges]

    def links(self, tab: str, position: int, last_row: int) -> dict[int, str]:
        """The URLs behind a column's cells, by row. They follow the rows in the file, so read those first."""
        if not any(link.id for link in self._links[tab]):
            return {}
        urls = {each.Id: each.Target for each in get_dependents(self._archive, get_rels_path(self._parts[tab]))}  # type: ignore[no-untyped-call]
        links: dict[int, str] = {}
        covered = 0
        for link in self._links[tab]:
            left, top, right, bottom = range_boundaries(link.ref)
            if link.id in urls and (left or 1) <= position + 1 <= (right or limits.MAX_COLUMNS):
                rows = range(top or 1, min(bottom or last_row, last_row) + 1)
                if (covered := covered + len(rows)) > limits.MAX_ROWS:
                    raise BadZipFile
                links |= dict.fromkeys(rows, urls[link.id] + (f"#{link.location}" if link.location else ""))
        return links

    def _filled(self, number: int, cells: list[dict[str, Any]]) -> dict[int, Cell]:
        filled = {}
        for cell in cells:
            value, formula, position = cell["value"], cell.get("formula"), cell["column"] - 1
            if value in (None, "") and not formula:
                continue
            if position >= limits.MAX_COLUMNS:
                raise limits.too_many_columns(self._name, number, position)
            if number > limits.MAX_ROWS:
                raise limits.too_many_rows(self._name, number)
            # A formula that gives empty text has no value either, but is typed as text.
            is_missing = cell["data_type"] != "str" if value is None else value == 0 and self._has_placeholders
            filled[position] = Cell(
                value, self._formats.get(cell["style_id"], ""), formula, not (formula and is_missing)
            )
        return filled
