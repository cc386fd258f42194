"""A spreadsheet's stored values, in Google or in a workbook, as text that does not depend on how they are shown."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal

from xo_data_dagster.readers.links import names_a_record
from xo_data_dagster.readers.notation import THOUSANDS_OR_FRACTION
from xo_data_dagster.readers.source import Layout

SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 (a serial number has no zone)
# From 1950, so that a stray small number is a bad date and not an old one.
FIRST_SERIAL, LAST_SERIAL = 18_264, 2_958_465


def exact(value: float) -> Decimal:
    """A double holds 15 digits; any beyond are noise from a formula."""
    return Decimal(f"{value:.15g}")


def date_text(serial: Decimal, keeps_midnight: bool = False) -> str | None:
    if not FIRST_SERIAL <= serial <= LAST_SERIAL:
        return None
    moment = SERIAL_ZERO + timedelta(milliseconds=round(serial * 86_400_000))
    text = moment.isoformat(" ", "milliseconds").removesuffix(".000")
    return text if keeps_midnight else text.removesuffix(" 00:00:00")


def clock_text(days: Decimal, has_seconds: bool = True) -> str:
    """A time cell is a share of a day. Its hours may pass 24. Shown as 7:30, it may have been typed as 7m 30s."""
    minutes, milliseconds = divmod(round(abs(days) * 86_400_000), 60_000)
    seconds = f":{milliseconds / 1000:06.3f}".removesuffix(".000") if has_seconds or milliseconds else ""
    return f"{'-' if days < 0 else ''}{minutes // 60}:{minutes % 60:02}{seconds}"


def number_text(number: Decimal, is_share: bool, layout: Layout) -> str:
    """Written with the table's own decimal mark, so that it does not contradict the numbers typed as text."""
    digits = f"{(number * 100).normalize() if is_share else number:f}"
    if layout.decimal_mark == ",":
        # A fourth decimal keeps 87,125 from ever being taken for thousands.
        digits = digits.replace(".", ",") + ("0" if THOUSANDS_OR_FRACTION.fullmatch(digits.lstrip("-")) else "")
    return f"{digits}%" if is_share else digits


def best_link(shown: str, urls: Iterable[str | None]) -> str:
    """The URL behind a cell, unless the cell shows a whole link itself: typing over one can leave the old URL."""
    hidden: str | None = max(filter(None, urls), key=names_a_record, default=None)
    if hidden is None or (names_a_record(shown) and shown.rstrip(".… ") not in hidden):
        return shown
    return hidden
