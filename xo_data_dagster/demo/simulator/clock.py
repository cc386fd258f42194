"""Instants and the client's days. Instants and durations are whole milliseconds, so that sums are exact."""

from bisect import bisect_right
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.simulator.dice import Dice, weighted
from xo_data_dagster.demo.simulator.scenario import Scenario

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_ARRIVAL_HOURS = weighted(
    range(24), (3, 2, 1, 1, 1, 2, 4, 9, 18, 30, 38, 42, 44, 43, 40, 38, 35, 31, 26, 21, 17, 13, 9, 5)
)


class Clock:
    def __init__(self, scenario: Scenario) -> None:
        self._zone = ZoneInfo(scenario.timezone)
        self._days = [scenario.first_day + timedelta(days=n) for n in range(scenario.days + 1)]
        self._midnights = [self.instant(day) for day in self._days]
        self.days = self._days[:-1]
        # The first instant after the last day. The reports show the world as it stood then.
        self.end = self._midnights[-1]

    def instant(self, day: date, hour: int = 0) -> int:
        return int(datetime.combine(day, time(hour), self._zone).timestamp()) * SECOND

    def day_of(self, instant: int) -> date:
        """The local day. Anything from `end` on falls on the day after the last."""
        return self._days[bisect_right(self._midnights, instant) - 1]

    def arrival(self, day: date, dice: Dice) -> int:
        """When in that day a customer gets in touch."""
        instant = self.instant(day, dice.pick(_ARRIVAL_HOURS)) + dice.between(0, HOUR - 1)
        # Some zones skip a day's last hour when the clocks go forward.
        return min(instant, self.instant(day + timedelta(days=1)) - 1)

    def comeback(self, after: int, dice: Dice) -> int:
        """When a customer who was last served at `after` is back: within the next few days."""
        day = self.day_of(after) + timedelta(days=dice.pick((0, 0, 1, 1, 1, 2, 2, 3, 4)))
        return max(self.arrival(day, dice), after + dice.between(20 * MINUTE, 3 * HOUR))
