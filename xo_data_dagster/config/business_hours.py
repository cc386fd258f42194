"""`business_hours`: when the clock of a rule with `clock: business` runs."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import create_model, model_validator

from xo_data_dagster.readers.settings_file import BLANKS, Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore

WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
EARLIEST_DAY = date(1900, 1, 1)
TIME = r"([01]?[0-9]|2[0-3]|24(?=:00)):([0-5][0-9])"
DASH = " *[-\u2013] *"

# Python does not allow `from` as the name of an attribute.
_from: dict[str, Any] = {"from": (date, EARLIEST_DAY)}
_FromKey = create_model("FromKey", __base__=Settings, **_from)


class Dated(_FromKey):
    """A setting that applies from a day on, or always."""

    @property
    def first_day(self) -> date:
        day: date = getattr(self, "from")
        return day


class Opening(NamedTuple):
    """Monday is 1. The times are minutes after midnight, on the wall clock."""

    weekday: int
    opens: int
    closes: int


class BusinessHours(Dated):
    holidays: OneOrMore[date] = []
    openings: list[Opening]

    @model_validator(mode="before")
    @classmethod
    def _read_days(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        days = {str(key): hours for key, hours in given.items() if key not in ("from", "holidays")}
        openings = sorted((opening, key) for key, hours in days.items() for opening in _openings(key, hours))
        for (earlier, earlier_key), (later, key) in pairwise(openings):
            if earlier.weekday == later.weekday and later.opens < earlier.closes:
                day = WEEK[later.weekday - 1].title()
                raise mistake(key, f"has hours that overlap those of `{earlier_key}` on {day}. Give each hour once.")
        for key in (key for key, hours in days.items() if not _spans(hours)):
            for opening, open_key in openings:
                if opening.weekday in _weekdays(key):
                    raise mistake(key, f"is closed, but `{open_key}` has hours then. Leave that day out of it.")
        if not openings:
            raise mistake("", 'has no open hours. Add some, as in `mon-fri: "09:00-17:00"`.')
        others = {key: value for key, value in given.items() if key not in days and value != []}
        return others | {"openings": [opening for opening, _ in openings]}


def check_schedules(schedules: Sequence[BusinessHours]) -> None:
    seen: dict[date, int] = {}
    for number, schedule in enumerate(schedules, 1):
        if (earlier := seen.setdefault(schedule.first_day, number)) != number:
            raise mistake(
                f"business_hours[{number}]",
                f"starts on the same day as entry {earlier}. Keep one, or give the newer a `from` date.",
            )


def _spans(hours: object) -> list[str]:
    listed = ",".join(map(str, hours if isinstance(hours, list) else [hours])).split(",")
    return [span for span in map(str.strip, listed) if span.lower() not in (*BLANKS, "closed")]


def _openings(key: str, hours: object) -> Iterator[Opening]:
    weekdays = _weekdays(key)
    for span in _spans(hours):
        if not (found := re.fullmatch(f"{TIME}{DASH}{TIME}", span)):
            raise mistake(key, 'needs hours on the 24-hour clock, such as "09:00-17:00", or `closed`.')
        opens, closes = int(found[1]) * 60 + int(found[2]), int(found[3]) * 60 + int(found[4])
        if closes <= opens:
            raise mistake(
                key,
                f"has hours that run backwards ({span}). Use the 24-hour clock. For a night, end one day at "
                "24:00 and start the next at 00:00.",
            )
        yield from (Opening(weekday, opens, closes) for weekday in weekdays)


def _weekdays(key: str) -> list[int]:
    """A range may pass the week's end, as sun-thu does."""
    names = re.split(DASH, key.strip().lower())
    days = [at for name in names for at, day in enumerate(WEEK) if len(name) >= 3 and day.startswith(name)]
    if len(days) != len(names) or len(days) > 2:
        raise mistake(key, "is not known. The keys here are days, such as `sat` or `mon-fri`, `holidays` and `from`.")
    return [(days[0] + step) % 7 + 1 for step in range((days[-1] - days[0]) % 7 + 1)]
