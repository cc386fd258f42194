"""Writes worksheets to a file, whole or not at all."""

import math
import os
import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.workbook.sheet import Cell, Sheet, require_room
from xo_data_dagster.review.workbook.values import SYMBOLS, typed

NAVY, GREY = "1F3552", "59636E"
# In points. A row can be no higher than so many lines.
LINE_HEIGHT, PADDING, MOST_LINES = 14, 4, 28
# In characters.
NARROWEST, WIDEST, NOTE_WIDTH = 9, 80, 100
ROWS_MEASURED = 2000
LONGEST_TAB, NOT_IN_A_TAB = 31, re.compile(r"[\[\]:*?/\\'\s\U00010000-\U0010ffff]+")
# Each look's ink, fill and whether it is bold.
LOOKS = {
    "plain": ("1F2328", None, False),
    "total": ("1F2328", "EEF2F7", True),
    "meets": ("17633A", "E3F4E8", False),
    "misses": ("A3201B", "FCE8E6", True),
    "changed": ("6B4A00", "FFF4D1", False),
    "heading": ("FFFFFF", NAVY, True),
}


def write_xlsx(sheets: Sequence[Sheet], subject: str, path: Path) -> None:
    for sheet in sheets:
        require_room(sheet.title, len(sheet.rows), len(sheet.headings))
    partial = path.with_name(f".{os.getpid()}.xlsx.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            _workbook(sheets, subject).save(file)
        partial.replace(path)
    except OSError as error:
        raise XoDataError(f"{path} cannot be written ({error.strerror}). If it is open, close it.") from error
    finally:
        if partial.exists():
            partial.unlink()


def _workbook(sheets: Sequence[Sheet], subject: str) -> Workbook:
    book = Workbook(write_only=True)
    book.properties.creator, book.properties.title = "XO-Data", subject.translate(SYMBOLS)
    for style in _styles():
        book.add_named_style(style)
    for sheet in sheets:
        _fill(book.create_sheet(_tab(sheet.title, book.sheetnames)), sheet, subject)
    return book


def _styles() -> list[NamedStyle]:
    def font(size: int, colour: str, is_bold: bool) -> Font:
        return Font(name="Arial", size=size, color=colour, bold=is_bold)

    styles = [
        NamedStyle("sheet title", font(14, NAVY, True), alignment=Alignment(vertical="center")),
        NamedStyle("sheet note", font(10, GREY, False), alignment=Alignment(vertical="top", wrap_text=True)),
    ]
    for look, (ink, fill, is_bold) in LOOKS.items():
        for side in ("left", "right"):
            style = NamedStyle(f"{look} {side}", font(10, ink, is_bold), border=Border(bottom=Side("thin", "DDE2E8")))
            style.alignment = Alignment(side, "center", wrap_text=True, indent=side == "left")
            style.fill = PatternFill("solid", fill) if fill else PatternFill()
            styles.append(style)
    return styles


def _tab(title: str, taken: Sequence[str]) -> str:
    """Excel keeps the name History for itself."""
    name = stem = NOT_IN_A_TAB.sub(" ", title.translate(SYMBOLS)).strip()[:LONGEST_TAB].strip() or "Sheet"
    number = 1
    while name.casefold() in {"history", *map(str.casefold, taken)}:
        number += 1
        name = f"{stem[: LONGEST_TAB - len(str(number)) - 1]} {number}"
    return name


def _fill(tab: Any, sheet: Sheet, subject: str) -> None:
    """Rows are streamed, so all that is said of the whole worksheet comes first."""
    measured = list(zip(*([_as_cell(each) for each in row] for row in sheet.rows[:ROWS_MEASURED]), strict=True))
    columns = list(zip(sheet.headings, measured or [()] * len(sheet.headings), strict=True))
    widths = [_width(heading, cells) for heading, cells in columns]
    while sum(widths) < NOTE_WIDTH:
        widths.append(NARROWEST)
    for number, width in enumerate(widths, 1):
        tab.column_dimensions[get_column_letter(number)].width = width
    spanned = next(count for count in range(1, len(widths) + 1) if sum(widths[:count]) >= NOTE_WIDTH)
    lines = [f"{sheet.title}: {subject}", *sheet.notes]
    tab.row_dimensions[1].height = 2 * LINE_HEIGHT
    for number, note in enumerate(sheet.notes, 2):
        tab.merged_cells.add(f"A{number}:{get_column_letter(spanned)}{number}")
        tab.row_dimensions[number].height = LINE_HEIGHT * _lines(note, sum(widths[:spanned]))
    top = len(lines) + 2
    tab.row_dimensions[top].height = 3 * LINE_HEIGHT
    _set_view(tab, sheet, top)

    for number, line in enumerate(lines):
        tab.append([_written(tab, Cell(line), "sheet note" if number else "sheet title")])
    tab.append([])
    sides = [_side(cells) for _, cells in columns]
    tab.append([_written(tab, Cell(name), f"heading {side}") for name, side in zip(sheet.headings, sides, strict=True)])
    for number, row in enumerate(sheet.rows, top + 1):
        cells = [_written(tab, _as_cell(each), side=side) for each, side in zip(row, sides, strict=True)]
        line_count = max(_lines(cell.value, width) for cell, width in zip(cells, widths, strict=False))
        if line_count > 1:
            tab.row_dimensions[number].height = LINE_HEIGHT * min(line_count, MOST_LINES) + PADDING
        tab.append(cells)


def _set_view(tab: Any, sheet: Sheet, top: int) -> None:
    tab.sheet_view.showGridLines = False
    tab.sheet_format.defaultRowHeight, tab.sheet_format.customHeight = LINE_HEIGHT + PADDING, True
    if sheet.has_filter:
        tab.freeze_panes = f"{get_column_letter(sheet.frozen_columns + 1)}{top + 1}"
        tab.auto_filter.ref = f"A{top}:{get_column_letter(len(sheet.headings))}{top + len(sheet.rows)}"
        tab.print_title_rows = f"{top}:{top}"
    tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    tab.page_setup.orientation, tab.page_setup.fitToHeight = "landscape", 0
    tab.page_margins.left = tab.page_margins.right = 0.4
    tab.oddFooter.center.text = "&A, page &P of &N"


def _written(tab: Any, cell: Cell, style: str | None = None, side: str = "left") -> Any:
    value, number_format = typed(cell.value)
    written = WriteOnlyCell(tab, value)
    written.style = style or f"{cell.look} {side}"
    if isinstance(value, str):
        # openpyxl takes =1+1 for a formula and #N/A for an error. The format keeps it text if someone edits the cell.
        written.data_type, written.number_format = "s", number_format
    else:
        written.number_format = cell.number_format or number_format
    return written


def _lines(value: Any, width: float) -> int:
    """Not every spreadsheet fits a row to its text as it opens the file."""
    if not isinstance(value, str):
        return 1
    return sum(math.ceil(len(line) / (width - 2)) or 1 for line in value.split("\n"))


def _as_cell(value: Any) -> Cell:
    return value if isinstance(value, Cell) else Cell(value)


def _side(cells: Sequence[Cell]) -> str:
    return "right" if any(not isinstance(cell.value, str | date | None) for cell in cells) else "left"


def _width(heading: str, cells: Sequence[Cell]) -> float:
    """A heading may take two lines, and needs room for its filter's button. A number that is cut shows as ###."""

    def length(cell: Cell) -> int:
        value, number_format = typed(cell.value)
        if value is None or isinstance(value, str):
            return len(value or "")
        if isinstance(value, date) or "[h]" in (cell.number_format or number_format):
            return len(cell.number_format or number_format) + 1
        return len(f"{value:,.0f}") + len((cell.number_format or number_format).split(";")[0].partition("0")[2])

    of_heading = max([len(heading) // 2 + 1, *map(len, heading.split())]) + 1
    return min(WIDEST, max(NARROWEST, 1.1 * max([of_heading, *map(length, cells)]) + 3))
