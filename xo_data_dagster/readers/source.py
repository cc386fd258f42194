"""What every source yields, whether it reads files or calls a vendor."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Literal, Protocol
from zoneinfo import ZoneInfo

from xo_data_dagster.row_blocks import Row as Row

DateOrder = Literal["day_first", "month_first"]
DecimalMark = Literal[".", ","]
DurationUnit = Literal["ms", "seconds", "minutes", "hours"]
LOOPBACK = ("127.0.0.1", "localhost", "::1")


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
    # How long a complete day is left alone after a reading, unless a run asks for it.
    rest: timedelta = timedelta()


@dataclass(frozen=True)
class Layout:
    """The settings that say how a table is written."""

    # A list of headers is a column in parts.
    headers: Mapping[str, str | list[str]] = field(default_factory=dict)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    # The score's min, max and satisfied, where the client's file gives a scale. Several also say `from` when.
    scale: Mapping[str, str | None] | list[Mapping[str, str | None]] | None = None
    constants: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    where: Mapping[str, list[str]] = field(default_factory=dict)
    timezone: str | None = None
    time_format: str | None = None
    skip_rows: int = 0
    # Without one, a bare number is seconds. Where it is "unstated", a bare number cannot be read.
    duration_unit: DurationUnit | Literal["unstated"] | None = None
    topic_separator: str | None = None
    # A header, and the values that fail an evaluation.
    auto_fail: Mapping[str, list[str]] = field(default_factory=dict)
    # Each has a column, a max and a from.
    questions: list[Mapping[str, Any]] = field(default_factory=list)
    ignore: list[str] = field(default_factory=list)

    @classmethod
    def stored(cls, settings: Mapping[str, Any]) -> "Layout":
        """From landing, where earlier releases kept fewer settings, and the journal keeps others."""
        return cls(**{each.name: settings[each.name] for each in fields(cls) if each.name in settings})

    def settings_by_header(self) -> dict[str, str]:
        """The headers that a table must have besides those of our columns, and the setting that names each."""
        asked = {question["column"]: "questions" for question in self.questions}
        return asked | dict.fromkeys(self.auto_fail, "auto_fail") | dict.fromkeys(self.where, "where")

    def headers_of(self, name: str) -> list[str]:
        """Those that the mapping gives a column."""
        given = self.headers.get(name, [])
        return [given] if isinstance(given, str) else given


@dataclass(frozen=True)
class RawTable:
    """One file or tab, with the source's own headers and text. Rows are numbered as a spreadsheet numbers them."""

    name: str
    headers: list[str]
    positions: Mapping[str, int]
    rows: Iterable[Row]
    layout: Layout
    content_id: str | None = None
    header_row: int = 1


class Source(Protocol):
    @property
    def kind(self) -> str:
        """file or api."""

    @property
    def lag(self) -> Lag | None:
        """None unless the source is asked for days."""

    @property
    def layout(self) -> Layout | None:
        """Today's settings, which reach what landed earlier. A sheet's come from its latest snapshot instead."""

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Yields the tables to land, or raises SourceError. Each table's rows are read before the next is asked for."""
