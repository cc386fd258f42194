"""Writing one table in each form that we read."""

import csv
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from xo_data_dagster.readers.files import read_file
from xo_data_dagster.readers.source import Layout


def write_rows(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def write_workbook(path, change=None, **tabs):
    """A (value, format) pair sets a cell's number format."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, start=1):
            for column, given in enumerate(row, start=1):
                cell = sheet.cell(number, column, given[0] if isinstance(given, tuple) else given)
                if isinstance(given, tuple):
                    cell.number_format = given[1]
    if change:
        change(book)
    book.save(path)
    return path


def edit_part(path, old, new, part="xl/worksheets/sheet1.xml"):
    """For what Excel and other programs write, and openpyxl will not."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[part]
    parts[part] = parts[part].replace(old, new)
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def share_texts(path, items):
    """Excel keeps its texts in a part of their own, and cells give their numbers."""
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/>'
    edit_part(path, '<Default Extension="rels"', f'{listed}<Default Extension="rels"', "[Content_Types].xml")
    with ZipFile(path, "a") as archive:
        namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        archive.writestr("xl/texts.xml", f'<sst xmlns="{namespace}">{items}</sst>')
    return path


def records(path, feed, tab=None, **layout):
    table = read_file(path, path.name, feed, Layout(**layout), tab)
    return [{name: cells[at] for name, at in table.positions.items()} for _, cells in table.rows]
