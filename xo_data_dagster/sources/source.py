"""What every source yields, whether it reads files or calls a vendor."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, Protocol

DateOrder = Literal["day_first", "month_first"]
DecimalMark = Literal[".", ","]
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Window:
    """Days in the client's zone, both included."""

    first_day: date
    last_day: date


@dataclass(frozen=True)
class Layout:
    """The settings that say how a table is written."""

    headers: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    has_score_scale: bool = False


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
    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Yields the tables to land, or raises SourceError. Each table's rows are read before the next is asked for."""

    def layout_of(self, table_name: str) -> Layout | None:
        """Today's settings for a table that landed earlier; None if they no longer mention it."""
