"""The week or month that a page is about."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import Literal

from xo_data_dagster.readers.source import Window
from xo_data_dagster.warehouse.sql import date_literal

# As dim_period calls them.
Kind = Literal["week", "month"]


@dataclass(frozen=True)
class Period:
    kind: Kind
    first_day: date

    @classmethod
    def holding(cls, kind: Kind, day: date) -> "Period":
        return cls(kind, day - timedelta(days=day.weekday()) if kind == "week" else day.replace(day=1))

    @property
    def length(self) -> int:
        return 7 if self.kind == "week" else monthrange(self.first_day.year, self.first_day.month)[1]

    @property
    def last_day(self) -> date:
        return self.first_day + timedelta(days=self.length - 1)

    @property
    def window(self) -> Window:
        return Window(self.first_day, self.last_day)

    @property
    def previous(self) -> "Period":
        return Period.holding(self.kind, self.first_day - timedelta(days=1))

    def latest(self, count: int) -> list["Period"]:
        """So many periods, of which this is the last."""
        return [*(self.previous.latest(count - 1) if count > 1 else ()), self]

    @property
    def key(self) -> str:
        """As --week or --month takes it, and as its files are named."""
        return str(self.first_day) if self.kind == "week" else f"{self.first_day:%Y-%m}"

    @property
    def title(self) -> str:
        first, last = self.first_day, self.last_day
        if self.kind == "month":
            return f"{first:%B %Y}"
        month = "" if first.month == last.month else f" {first:%B}"
        return f"{first.day}{month} to {last.day} {last:%B %Y}"

    @property
    def label(self) -> str:
        """For a chart's axis."""
        return short_day(self.first_day) if self.kind == "week" else f"{self.first_day:%b}"

    @property
    def condition(self) -> str:
        """Picks it in a view that has periods."""
        return f"period = '{self.kind}' and period_start_date = {date_literal(self.first_day)}"


def monday_of(day: date) -> date:
    return Period.holding("week", day).first_day


def on_days(days: Window, column: str = "kpi_date") -> str:
    return f"{column} between {date_literal(days.first_day)} and {date_literal(days.last_day)}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def runs_of_days(days: Sequence[date]) -> str:
    """As in "2 Mar to 4 Mar, 9 Mar"."""
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda each: each[1].toordinal() - each[0])]
    return ", ".join(" to ".join(map(short_day, sorted({run[0], run[-1]}))) for run in runs)
