"""The days that a workbook is about."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.period import Kind, Period, on_days


@dataclass(frozen=True)
class Span:
    first_day: date
    last_day: date

    @classmethod
    def of_month(cls, day: date) -> "Span":
        month = Period.holding("month", day)
        return cls(month.first_day, month.last_day)

    @property
    def days(self) -> list[date]:
        return list(Window(self.first_day, self.last_day).days())

    @property
    def is_calendar_month(self) -> bool:
        return self == Span.of_month(self.first_day)

    @property
    def as_long_as(self) -> Kind | None:
        """Which targets for a whole period apply. A month from the 31st turns on a shorter month's last day."""
        first, after = self.first_day, self.last_day + timedelta(days=1)
        if (after - first).days == 7:
            return "week"
        earlier = min(first, after, key=lambda day: day.day)
        is_same_day = first.day == after.day or earlier.day == monthrange(earlier.year, earlier.month)[1]
        return "month" if is_same_day and (after.year - first.year) * 12 + after.month - first.month == 1 else None

    @property
    def title(self) -> str:
        if self.is_calendar_month:
            return f"{self.first_day:%B %Y}"
        return f"{long_day(self.first_day)} to {long_day(self.last_day)}"

    @property
    def key(self) -> str:
        return f"{self.first_day:%Y-%m}" if self.is_calendar_month else f"{self.first_day}-to-{self.last_day}"

    @property
    def condition(self) -> str:
        return on_days(Window(self.first_day, self.last_day))


def long_day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
