"""CSV that a spreadsheet shows and never runs."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from xo_data_dagster.cli.terminal import as_text

FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")
# An id may start with a hyphen and must stay exact. Unless it spells numbers and cells alone, as -2-A1 does, a
# spreadsheet can compute nothing from it.
ID_OR_NUMBER = re.compile(r"-\d*|(?!(-+[A-Za-z]{0,3}\d+)+\Z)-[\w-]*")


def csv_line(values: Iterable[Any]) -> str:
    # The writer quotes only the line ends that it uses itself, and a bare carriage return would start a new row.
    line = io.StringIO()
    csv.writer(line, lineterminator="\r\n").writerow(map(_cell, values))
    return line.getvalue().removesuffix("\r\n") + "\n"


def _cell(value: Any) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    would_run = isinstance(value, str) and FORMULA.match(value) and not ID_OR_NUMBER.fullmatch(value)
    return f"'{value}" if would_run else as_text(value)
