"""Turns any value from a warehouse into one that a cell holds truly."""

import math
import re
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

LONGEST_TEXT, CUT = 32_767, " [cut here: a cell holds no more]"
# A spreadsheet keeps fifteen digits, and its calendar is wrong before this day.
LEAST_INEXACT, EARLIEST_DAY = 10**15, date(1900, 3, 1)
DAY, MOMENT, DURATION = "d mmm yyyy", "d mmm yyyy hh:mm", "[h]:mm:ss"
# XML has no room for these, so each is shown by its symbol.
SYMBOLS = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"} | dict.fromkeys(
    [*range(0xD800, 0xE000), 0xFFFE, 0xFFFF], 0xFFFD
)
# A spreadsheet would read _x0041_ as the letter A.
ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def typed(value: Any) -> tuple[Any, str]:
    """With the format that suits it."""
    if value is None or isinstance(value, bool):
        return value, "General"
    if isinstance(value, int | float | Decimal) and math.isfinite(value) and math.fabs(value) < LEAST_INEXACT:
        return value, number_format(places_of(value))
    if isinstance(value, datetime) and value.date() >= EARLIEST_DAY:
        return (value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value), MOMENT
    if type(value) is date and value >= EARLIEST_DAY:
        return value, DAY
    if (isinstance(value, timedelta) and value >= timedelta(0)) or (isinstance(value, time) and not value.tzinfo):
        return value, DURATION
    return as_text(str(value)), "@"


def as_text(text: str) -> str:
    text = ESCAPE.sub("_x005F_", text.replace("\r\n", "\n").translate(SYMBOLS))
    # The limit counts UTF-16 units, of which an emoji is two.
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_TEXT:
        return text
    return units[: 2 * (LONGEST_TEXT - len(CUT))].decode("utf-16-le", "ignore") + CUT


def places_of(number: float | Decimal) -> int:
    """None for a whole number, and otherwise from two to six."""
    places = len(f"{number:.6f}".rstrip("0").partition(".")[2])
    return places and max(places, 2)


def number_format(places: int) -> str:
    return "#,##0" + decimals(places)


def decimals(places: int) -> str:
    return "." + "0" * places if places else ""
