"""XO's audits of its agents' replies."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from xo_data_dagster.demo.simulator.clock import Clock
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.sheets import Row
from xo_data_dagster.demo.simulator.sprout.records import permalink
from xo_data_dagster.demo.simulator.sprout.world import Kind, Message
from xo_data_dagster.demo.simulator.staff import Agent


class Audit(NamedTuple):
    day: date
    agent: Agent
    score: Decimal
    row: Row


class Auditor:
    def __init__(self, scenario: Scenario, clock: Clock) -> None:
        self._scenario = scenario
        self._clock = clock
        self._dice = Dice(scenario, "sprout audits")

    def sample(self, messages: Iterable[Message]) -> Iterator[Audit]:
        dice = self._dice
        for message in messages:
            agent = message.agent if message.kind is Kind.AGENT_REPLY else None
            if agent is None or agent.eid is None or not dice.chance(self._scenario.qa_rate):
                continue
            day = self._clock.day_of(message.at) + timedelta(days=dice.between(0, 3))
            if day <= self._scenario.last_day:
                score = Decimal(200 - min(200, dice.around(2 * (9 - 4 * agent.skill)))) / 2
                channel, auditor = dice.pick(message.profile.network.spellings), f"Auditor {dice.between(1, 3)}"
                yield Audit(
                    day, agent, score, (str(day), agent.email, channel, permalink(message), str(score), auditor)
                )
