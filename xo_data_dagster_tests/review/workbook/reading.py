"""Exports a workbook as a user does, and reads it back."""

import zipfile
from datetime import timedelta

from openpyxl import load_workbook

from xo_data_dagster_tests.homes import one_connection, xo_data_here


class Book:
    def __init__(self, path, told=""):
        self.path, self.told, self.tabs = path, told, load_workbook(path)

    def cells(self, title):
        """The rows of a worksheet's table, by heading. A blank row stands between it and the notes."""
        rows = list(self.tabs[title].iter_rows())
        top = next(at for at, row in enumerate(rows) if all(cell.value is None for cell in row)) + 1
        headings = [cell.value for cell in rows[top]]
        return [{name: cell for name, cell in zip(headings, row, strict=True) if name} for row in rows[top + 1 :]]

    def rows(self, title, *headings):
        return [tuple(plain(row[heading].value) for heading in headings) for row in self.cells(title)]

    def notes(self, title):
        return " ".join(str(cell.value) for (cell,) in self.tabs[title]["A1:A6"])

    @property
    def facts(self):
        return dict(self.rows("Summary", "About", "This workbook"))

    @property
    def text(self):
        """Every byte of every part, in lower case."""
        with zipfile.ZipFile(self.path) as parts:
            return " ".join(name + parts.read(name).decode() for name in parts.namelist()).lower()


def export(root, folder, *options):
    path = folder / "book.xlsx"
    with one_connection(root):
        ran = xo_data_here(root, "export", "--client", "wbp", *options, "--out", path)
    assert ran.stdout == f"{path}\n"
    return Book(path, ran.stderr)


def plain(value):
    """A duration in seconds, and any other number as a float. openpyxl reads a duration to the millisecond."""
    if isinstance(value, timedelta):
        return value.total_seconds()
    return float(value) if hasattr(value, "as_integer_ratio") and not isinstance(value, bool) else value
