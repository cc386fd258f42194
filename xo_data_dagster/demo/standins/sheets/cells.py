"""A CSV file as Sheets would store it, had a person in the UK typed it in."""

import csv
import re
from contextlib import suppress
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from zlib import crc32

from xo_data_dagster.demo.standins.exchange import Json

Grid = list[list[Json]]

_SERIAL_EPOCH = date(1899, 12, 30)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Leading zeros, exponents and more digits than a double holds mark an id, which is kept as text.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_URL = re.compile(r"https?://\S+")
_LINK_LABEL = "ticket"
_ERRORS = {
    "#N/A": "N_A",
    "#REF!": "REF",
    "#DIV/0!": "DIVIDE_BY_ZERO",
    "#VALUE!": "VALUE",
    "#NAME?": "NAME",
    "#NUM!": "NUM",
    "#ERROR!": "ERROR",
    "Loading...": "LOADING",
}


def read_grid(path: Path) -> Grid:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    header = rows[0] if rows else []
    percentages = {n for n, name in enumerate(header) if name in ("Score", "Total") and "Auditor" in header}
    return [[_cell(text, n in percentages) for n, text in enumerate(row)] for row in rows]


def _cell(text: str, is_percentage: bool) -> Json:
    if not text:
        return {}
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            day = date.fromisoformat(text)
            return _formatted(Decimal((day - _SERIAL_EPOCH).days), f"{day:%d/%m/%Y}", "DATE", "dd/mm/yyyy")
    if _NUMBER.fullmatch(text):
        number = Decimal(text)
        if is_percentage:
            # The format rounds, so only the stored value has the half points.
            return _formatted(number / 100, f"{number.quantize(Decimal(1), ROUND_HALF_UP)}%", "PERCENT", "0%")
        return _number(number, text)
    if text in _ERRORS:
        return {"formattedValue": text, "effectiveValue": {"errorValue": {"type": _ERRORS[text]}}}
    return _link(text) if _URL.fullmatch(text) else _text(text)


def _text(text: str) -> Json:
    return {"formattedValue": text, "effectiveValue": {"stringValue": text}}


def _number(number: Decimal, shown: str) -> Json:
    value = int(number) if number == int(number) else float(number)
    return {"formattedValue": shown, "effectiveValue": {"numberValue": value}}


def _formatted(number: Decimal, shown: str, kind: str, pattern: str) -> Json:
    return {**_number(number, shown), "effectiveFormat": {"numberFormat": {"type": kind, "pattern": pattern}}}


def _link(url: str) -> Json:
    """The URL decides how it is stored, so that sorting a sheet changes no cell."""
    match crc32(url.encode()) % 8:
        case 0:
            return {**_text(_LINK_LABEL), "hyperlink": url}
        case 1:
            return {**_text(_LINK_LABEL), "textFormatRuns": [{"format": {"link": {"uri": url}}}]}
        case 2:
            return {**_text(_LINK_LABEL), "chipRuns": [{"chip": {"richLinkProperties": {"uri": url}}}]}
        case _:
            return {**_text(url), "hyperlink": url}
