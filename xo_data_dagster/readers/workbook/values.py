"""A worksheet's stored cell as text. Its number format is consulted only where it changes what the number means."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from openpyxl.utils import column_index_from_string

from xo_data_dagster.readers.cells import clock_text, date_text, exact, number_text
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.readers.workbook.book import Cell

# Quoted or escaped text, padding, and brackets other than elapsed time.
DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general')
PIECE = re.compile(r'"((?:[^"]|"")*)"|\$?([A-Z]{1,3})\$?(\d+)')
HYPERLINK = re.compile(
    rf"=\s*HYPERLINK\(\s*(?P<url>(?:{PIECE.pattern})(?:\s*&\s*(?:{PIECE.pattern}))*)\s*[,;)]", re.IGNORECASE
)


@lru_cache(maxsize=1024)
def _codes(number_format: str) -> str:
    return DECORATION.sub("", number_format.lower()).partition(";")[0]


@dataclass(frozen=True)
class Values:
    layout: Layout
    serial_offset: int
    # In a report, a date with no time is a fault, so midnight must stay a time.
    keeps_midnight: bool

    def text(self, cell: Cell, kind: str = "text") -> str:
        value = cell.value
        if not cell.is_calculated:
            return str(cell.formula)
        if isinstance(value, str):
            return value.replace("_x000D_", "\r")
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | float) and math.isfinite(value):
            return self._number(value, _codes(cell.number_format), kind)
        if isinstance(value, datetime):
            return value.isoformat(" ")
        return "" if value is None else str(value)

    def link_in_formula(self, cell: Cell, number: int, row: Mapping[int, Cell]) -> str | None:
        """The address in a HYPERLINK formula, where it is made of quoted text and cells of the same row."""
        match = HYPERLINK.match(cell.formula or "")
        pieces = []
        for quoted, letters, digits in PIECE.findall(match["url"]) if match else ():
            other = row.get(column_index_from_string(letters) - 1) if letters else None
            if letters and (int(digits) != number or (other and not other.is_calculated)):
                return None
            pieces.append(self.text(other) if other else quoted.replace('""', '"'))
        return "".join(pieces) if match else None

    def _number(self, value: float, codes: str, kind: str) -> str:
        number = exact(value)
        has_day, has_time = "d" in codes or "y" in codes, "h" in codes or "s" in codes
        is_formatted = has_day or has_time or "m" in codes
        # Under a time_format, 260302 is text for it to read.
        if (kind in ("date", "date_part") and (is_formatted or not self.layout.time_format)) or (
            has_day and kind == "text"
        ):
            # A plain number is no date of this workbook's, so it is read as it would be in a CSV file.
            serial = number + self.serial_offset if is_formatted else number
            if day := date_text(serial, self.keeps_midnight and has_time and kind != "date_part"):
                return day
        if has_time and (kind in ("duration", "date_part") or (kind == "number" and not has_day)):
            return clock_text(number, has_seconds="s" in codes or kind == "date_part")
        # 8:20 is stored as a share of a day, which is not the number that was meant.
        if has_time and not has_day and abs(number) < timedelta.max.days:
            return str(timedelta(seconds=round(number * 86_400)))
        if kind in ("number", "percent", "duration") or (kind == "score_or_text" and "%" in codes):
            is_fraction = kind == "percent" and "?/" in codes and number <= 1
            return number_text(number, is_fraction or "%" in codes, self.layout)
        # An id stored as 417 and shown as 00417 is 00417, as it would be in an export.
        return f"{number:f}".zfill(0 if codes.strip("0") else len(codes))
