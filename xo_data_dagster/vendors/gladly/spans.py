"""Stretches of time in UTC, and which of a report's rows lie in them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import RawTable, Row

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


@dataclass(frozen=True)
class Span:
    start: datetime
    # Left out.
    end: datetime

    def __str__(self) -> str:
        return f"{self.start:%Y-%m-%dT%H:%MZ} to {self.end:%Y-%m-%dT%H:%MZ}"

    def __contains__(self, instant: datetime) -> bool:
        return self.start <= instant < self.end

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def whole_days(self, margin: timedelta = timedelta()) -> "Span":
        return Span(_midnight(self.start) - margin, _midnight(self.end - MINUTE) + DAY + margin).through_today()

    def through_today(self) -> "Span":
        return Span(self.start, min(self.end, _midnight(datetime.now(UTC)) + DAY))

    def halves(self) -> tuple["Span", "Span"]:
        step = DAY if self.length >= 2 * DAY else MINUTE
        middle = self.start + self.length // step // 2 * step
        return Span(self.start, middle), Span(middle, self.end)


def narrowed(table: RawTable, feed: Feed, asked: Span, wanted: Span) -> RawTable:
    """Less the rows that only the longer span brought. One that cannot be placed there stays, so none is lost."""
    rows = (row for at, row in dated_rows(table, feed) if at is None or at in wanted or at not in asked)
    return replace(table, rows=rows)


def dated_rows(table: RawTable, feed: Feed) -> Iterator[tuple[datetime | None, Row]]:
    """Each with the time by which Gladly selects it. A work session that is still open goes by its creation."""
    names = (feed.time_anchor, "contact_session_created_at")
    positions = [table.positions[name] for name in names if name and name in table.positions]
    for number, cells in table.rows:
        yield _instant(next(filter(None, (cells[at].strip() for at in positions)), "")), (number, cells)


def _instant(text: str) -> datetime | None:
    with suppress(ValueError):
        instant = datetime.fromisoformat(text)
        return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
    return None


def _midnight(instant: datetime) -> datetime:
    return datetime.combine(instant.date(), time(), UTC)
