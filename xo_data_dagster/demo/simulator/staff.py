"""Who works for the client, and when."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario

_CONTACTS_PER_AGENT = 35  # a day, rest days included
_CONTACTS_PER_QUEUED_AGENT = 22  # someone has to be free when a call comes
_SMALLEST_STAFF = 6  # leaves someone to transfer to on any day
_TEAM_SIZE = 10
_SLOW_AGENT = 5
_SLOWDOWN = 1.6
_SITES = ("Mérida", "Manila")
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Assignment:
    """One row of the roster. Both days are included."""

    team_lead: str
    site: str
    start: date
    end: date | None = None


@dataclass(frozen=True, slots=True)
class Agent:
    id: str
    name: str
    email: str
    eid: str | None  # None for the client's in-house agents, who have no assignments either
    assignments: tuple[Assignment, ...]
    pace: float  # multiplies handle time
    skill: float  # from -1 to 1; moves resolution, satisfaction and audit scores
    slow_from: date | None = None

    def pace_on(self, day: date) -> float:
        return self.pace * _SLOWDOWN if self.slow_from and day >= self.slow_from else self.pace

    def eid_on(self, day: date, grace_days: int = 0) -> str | None:
        """The EID that work on this day counts for, if any."""
        for assignment in self.assignments:
            if assignment.start <= day and (assignment.end is None or (day - assignment.end).days <= grace_days):
                return self.eid
        return None


class Staff:
    def __init__(self, scenario: Scenario) -> None:
        dice = Dice(scenario, "staff")
        each = _CONTACTS_PER_QUEUED_AGENT if scenario.has_queues else _CONTACTS_PER_AGENT
        xo_count = max(_SMALLEST_STAFF, scenario.contacts_per_day // each)
        in_house_count = max(1, xo_count // 10)
        self.agents = tuple(
            _hire(scenario, dice, number, is_xo=number <= xo_count)
            for number in range(1, xo_count + in_house_count + 1)
        )
        self._on_duty: dict[date, list[Agent]] = {}

    def on_duty(self, day: date) -> list[Agent]:
        """Everyone rests two days a week, in rotation."""
        if day not in self._on_duty:
            self._on_duty[day] = [
                agent
                for index, agent in enumerate(self.agents)
                if (index + day.weekday()) % 7 >= 2 and (agent.eid is None or agent.eid_on(day))
            ]
        return self._on_duty[day]


def _hire(scenario: Scenario, dice: Dice, number: int, is_xo: bool) -> Agent:
    client = scenario.client
    agent = Agent(
        id=dice.gladly_id(),
        name=f"Agent {number:03}",
        email=f"agent{number:03}.{client}@xo.example" if is_xo else f"agent{number:03}@{client}.example",
        eid=f"{client.upper()}-{number:03}" if is_xo else None,
        assignments=_assignments(scenario, dice, number) if is_xo else (),
        pace=dice.uniform(0.75, 1.3),
        skill=dice.uniform(-1, 1),
        slow_from=scenario.slow_agent_from if number == _SLOW_AGENT else None,
    )
    return replace(agent, pace=1, skill=0) if scenario.has_equal_agents else agent


def _assignments(scenario: Scenario, dice: Dice, number: int) -> tuple[Assignment, ...]:
    """Agent 002 changes team, 003 joins and 004 leaves; the rest stay put."""
    # Leads come in pairs, so that even the smallest staff has two teams.
    team = (number - 1) // (2 * _TEAM_SIZE) * 2 + (number - 1) % 2
    hired = scenario.first_day - timedelta(days=dice.between(30, 900))
    usual = Assignment(f"Lead {team + 1}", _SITES[team // 2 % len(_SITES)], hired)
    third = timedelta(days=scenario.days // 3)
    match number:
        case 2:
            moved = scenario.middle_day
            return replace(usual, end=moved - _ONE_DAY), replace(usual, team_lead="Lead 1", start=moved)
        case 3:
            return (replace(usual, start=scenario.first_day + third),)
        case 4:
            return (replace(usual, end=scenario.last_day - third),)
        case _:
            return (usual,)
