"""Each agent's day: the shift and its breaks, when they are free to take a contact, and the statuses that result."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum
from itertools import groupby, pairwise

from xo_data_dagster.demo.simulator.clock import HOUR, MINUTE, SECOND, Clock
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent, Staff

OPENING_HOUR, CLOSING_HOUR = 8, 18
UNDERSTAFFED_HOURS = range(13, 17)
# A day is planned in quarters of an hour, from the opening.
_QUARTER = 15 * MINUTE
_SHIFT_STARTS, _SHIFT_LENGTH = (0, 6, 2, 4), 36
_ONE_DAY = timedelta(days=1)
# From an instant, up to another.
Stretch = tuple[int, int]


class Status(Enum):
    AVAILABLE = "Available"
    OVERTIME = "Overtime"
    TRAINING = "Training"
    BREAK = "Break"
    LUNCH = "Lunch"


@dataclass(frozen=True, slots=True)
class Stint:
    agent: Agent
    status: Status
    started_at: int
    ended_at: int


class Rota:
    def __init__(self, scenario: Scenario, clock: Clock, staff: Staff) -> None:
        self._scenario, self._clock, self._staff = scenario, clock, staff
        self._dice = Dice(scenario, "rota")
        self._plans: dict[date, dict[Agent, list[Stint]]] = {}
        self._free: dict[date, list[tuple[Agent, list[Stretch]]]] = {}
        self._worked: defaultdict[date, defaultdict[Agent, list[Stretch]]] = defaultdict(lambda: defaultdict(list))

    def when_open(self, instant: int) -> int:
        """When a customer who thinks of calling at that instant does: then, or once the lines are open."""
        day = self._clock.day_of(instant)
        if instant >= self._clock.instant(day, CLOSING_HOUR):
            day += _ONE_DAY
        opening, closing = (self._clock.instant(day, hour) for hour in (OPENING_HOUR, CLOSING_HOUR))
        while not opening <= instant < closing:
            instant = self._clock.arrival(day, self._dice) // SECOND * SECOND
        return instant

    def book(
        self, earliest: int, latest: int, length: Callable[[Agent], int], besides: Collection[Agent] = ()
    ) -> tuple[Agent, int] | None:
        """Takes the time of whoever is free soonest for long enough. Nobody, if that is after `latest`."""
        offers = [
            (start, agent, stretches, at)
            for agent, stretches in self._free_on(self._clock.day_of(earliest))
            if agent not in besides
            for start, at in _first_fit(stretches, earliest, latest, length(agent))
        ]
        if not offers:
            return None
        soonest = min(offer[0] for offer in offers)
        start, agent, stretches, at = self._dice.pick([offer for offer in offers if offer[0] == soonest])
        first, last = stretches[at]
        stretches[at : at + 1] = [(first, start), (start + length(agent), last)]
        return agent, start

    def next_available(self, instant: int) -> tuple[Agent, int]:
        """Someone at their desk at that instant, or else the next to be. Messages are written between calls."""
        day = self._clock.day_of(instant)
        if instant >= self._clock.end:
            return self._dice.pick(self._staff.on_duty(day)), instant
        starts = [
            (max(stint.started_at, instant), stint.agent)
            for each in (day, day + _ONE_DAY)
            for stints in self._plan(each).values()
            for stint in stints
            if stint.status is Status.AVAILABLE and stint.ended_at > instant
        ]
        soonest = min(start for start, _ in starts)
        if soonest > instant + HOUR:
            # The night's messages are shared out over the morning.
            return self.next_available(soonest + self._dice.between(0, 3 * HOUR))
        return self._dice.pick([agent for start, agent in starts if start == soonest]), soonest

    def note_work(self, agent: Agent, started_at: int, ended_at: int) -> None:
        for day in {self._clock.day_of(started_at), self._clock.day_of(ended_at)}:
            stretch = max(started_at, self._clock.instant(day)), min(ended_at, self._clock.instant(day + _ONE_DAY))
            insort(self._worked[day][agent], stretch)

    def finish(self, day: date) -> list[Stint]:
        """The day's stints, agent by agent, of which no two overlap. Work outside a shift is overtime."""
        plan, worked, stints = self._plan(day), self._worked.pop(day, dict[Agent, list[Stretch]]()), list[Stint]()
        for agent in self._staff.agents:
            planned = plan.get(agent, [])
            shift = [(planned[0].started_at, planned[-1].ended_at)] if planned else []
            overtime = [Stint(agent, Status.OVERTIME, *each) for each in _outside(shift, worked.get(agent, []))]
            stints += sorted([*planned, *overtime], key=lambda stint: stint.started_at)
        self._free.pop(day, None)
        del self._plans[day]
        return stints

    def _free_on(self, day: date) -> list[tuple[Agent, list[Stretch]]]:
        if day not in self._free:
            self._free[day] = [
                (agent, [(each.started_at, each.ended_at) for each in stints if each.status is Status.AVAILABLE])
                for agent, stints in self._plan(day).items()
            ]
        return self._free[day]

    def _plan(self, day: date) -> dict[Agent, list[Stint]]:
        if day not in self._plans:
            on_duty = self._staff.on_duty(day)
            self._plans[day] = {agent: list(self._shift(day, agent, turn)) for turn, agent in enumerate(on_duty)}
        return self._plans[day]

    def _shift(self, day: date, agent: Agent, turn: int) -> Iterator[Stint]:
        """Starts and breaks are staggered, so that the lines are always covered."""
        first = _SHIFT_STARTS[turn % len(_SHIFT_STARTS)]
        quarters = dict.fromkeys(range(first, first + _SHIFT_LENGTH), Status.AVAILABLE)
        lunch = 14 + turn % 7 * 2
        quarters |= dict.fromkeys((lunch, lunch + 1), Status.LUNCH)
        quarters |= dict.fromkeys((7 + turn % 7, 28 + turn % 7), Status.BREAK)
        if turn % 7 == day.weekday():
            quarters |= dict.fromkeys((lunch + 2, lunch + 3), Status.TRAINING)
        if day == self._scenario.understaffed_on and turn % 4 != 1:
            hours = ((quarter, OPENING_HOUR + quarter // 4) for quarter in quarters)
            quarters |= {quarter: Status.TRAINING for quarter, hour in hours if hour in UNDERSTAFFED_HOURS}
        opening = self._clock.instant(day, OPENING_HOUR)
        for status, run in groupby(quarters, quarters.__getitem__):
            numbers = list(run)
            early = self._dice.between(0, 240) * SECOND if numbers[0] == first else 0
            yield Stint(agent, status, opening + numbers[0] * _QUARTER - early, opening + (numbers[-1] + 1) * _QUARTER)


def _first_fit(free: list[Stretch], earliest: int, latest: int, length: int) -> Iterator[tuple[int, int]]:
    """When it could start, and in which of the stretches, if in any."""
    for at in range(bisect_left(free, earliest + length, key=lambda stretch: stretch[1]), len(free)):
        start = max(free[at][0], earliest)
        if start > latest:
            return
        if start + length <= free[at][1]:
            yield start, at
            return


def _outside(shifts: list[Stretch], worked: list[Stretch]) -> Iterator[Stretch]:
    def covers(stretches: list[Stretch], piece: Stretch) -> bool:
        return any(first <= piece[0] < last for first, last in stretches)

    pieces = pairwise(sorted({instant for stretch in (*shifts, *worked) for instant in stretch}))
    for is_overtime, run in groupby(pieces, lambda piece: not covers(shifts, piece) and covers(worked, piece)):
        if is_overtime:
            joined = list(run)
            yield joined[0][0], joined[-1][1]
