"""What every source yields, whether it reads files or calls a vendor."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, Protocol
from zoneinfo import ZoneInfo

DateOrder = Literal["day_first", "month_first"]
DecimalMark = Literal[".", ","]
LOOPBACK = ("127.0.0.1", "localhost", "::1")
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Window:
    """Days in the client's zone, both included."""

    first_day: date
    last_day: date

    def __str__(self) -> str:
        return f"{self.first_day} to {self.last_day}"

    def days(self) -> list[date]:
        return [self.first_day + timedelta(days=n) for n in range((self.last_day - self.first_day).days + 1)]

    def instants(self, timezone: str) -> tuple[datetime, datetime]:
        """Its first instant, and the first after it, in UTC."""
        first, after = (
            datetime.combine(day, time(), ZoneInfo(timezone)).astimezone(UTC)
            for day in (self.first_day, self.last_day + timedelta(days=1))
        )
        return first, after


@dataclass(frozen=True)
class Lag:
    """How long after a day ends its vendor has all of its rows, and how long until it stops restating them."""

    complete_after: timedelta
    final_after: timedelta


@dataclass(frozen=True)
class Layout:
    """The settings that say how a table is written."""

    headers: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    # The score's min, max and satisfied, where the client's file gives a scale.
    scale: Mapping[str, str | None] | None = None


@dataclass(frozen=True)
class RawTable:
    """One file or tab, with the source's own headers and text. Rows are numbered as a spreadsheet numbers them."""

    name: str
    headers: list[str]
    positions: Mapping[str, int]
    rows: Iterable[Row]
    layout: Layout
    content_id: str | None = None


class Source(Protocol):
    @property
    def kind(self) -> str:
        """file or api."""

    @property
    def lag(self) -> Lag | None:
        """None unless the source is asked for days."""

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Yields the tables to land, or raises SourceError. Each table's rows are read before the next is asked for."""

    def layout_of(self, table_name: str) -> Layout | None:
        """Today's settings for a report that landed earlier. A sheet's come from its latest snapshot instead."""
