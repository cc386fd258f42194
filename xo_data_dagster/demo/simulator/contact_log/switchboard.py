"""Takes each day's calls."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count

from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.contact_log.world import Call, Ending, Leg, Ticket
from xo_data_dagster.demo.simulator.dice import Dice, weighted
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent, Staff

# Each topic's queue, and its usual seconds of talk.
_TOPICS = {
    "Order status": ("Orders", 150),
    "Change of address": ("Orders", 190),
    "Damaged delivery": ("Orders", 380),
    "Invoice copy": ("Billing", 130),
    "Refund": ("Billing", 420),
}
_USUAL_TOPICS = weighted(list(_TOPICS), (8, 2, 3, 3, 4))
_SECOND_LINE = "Escalations"
_OPENING_HOUR = 6
_TEST_RATE, _VOICEMAIL_RATE, _OUTBOUND_RATE, _HOLD_RATE, _SECOND_TOPIC_RATE = 0.02, 0.02, 0.08, 0.3, 0.15


class Switchboard:
    def __init__(self, scenario: Scenario, staff: Staff) -> None:
        self.clock = Clock(scenario)
        self._scenario, self._staff = scenario, staff
        self._dice = Dice(scenario, "switchboard")
        self._call_numbers, self._ticket_numbers = count(700_001), count(41_001)
        self._open_tickets: list[tuple[int, Ticket]] = []

    def days(self) -> Iterator[tuple[date, list[Call]]]:
        for day in self.clock.days:
            volume = self._scenario.contacts_per_day * (115 if day.weekday() < 5 else 62) // 100
            arrivals = sorted(self._arrival(day) for _ in range(volume))
            yield day, [self._call(day, arrival) for arrival in arrivals]

    def _arrival(self, day: date) -> int:
        """The line is closed when the clocks change, since the export's local times could not say which hour it was."""
        while (arrival := self.clock.arrival(day, self._dice)) < self.clock.instant(day, _OPENING_HOUR):
            pass
        return arrival // SECOND * SECOND

    def _call(self, day: date, arrival: int) -> Call:
        dice, scenario, number = self._dice, self._scenario, next(self._call_numbers)
        account, topic, staff = dice.between(100_000, 100_999), dice.pick(_USUAL_TOPICS), self._staff.on_duty(day)
        queue = _TOPICS[topic][0]
        if dice.chance(_TEST_RATE):
            return Call(number, None, (Leg(arrival, queue, Ending.TEST, 1, dice.pick(staff), talk=5),))
        if dice.chance(scenario.abandon_rate):
            # Some hang up during the greeting.
            return Call(number, account, (Leg(arrival, queue, Ending.HUNG_UP, dice.pick((0, 1, 1)) * dice.around(70)),))
        if dice.chance(_VOICEMAIL_RATE):
            return Call(number, account, (Leg(arrival, queue, Ending.VOICEMAIL, 180),))

        account, ticket = self._ticket(account, topic)
        queue, talk = _TOPICS[ticket.topics[0] if ticket.topics else topic]
        is_inbound = not dice.chance(_OUTBOUND_RATE)
        legs = [self._answered(day, arrival, queue, dice.pick(staff), talk, dice.around(25) if is_inbound else 0)]
        others = [agent for agent in staff if agent != legs[0].agent]
        if others and dice.chance(scenario.transfer_rate):
            first = replace(legs[0], ending=Ending.TRANSFERRED)
            legs = [first, self._answered(day, first.ended_at, _SECOND_LINE, dice.pick(others), talk, dice.around(40))]
        last = legs[-1].agent
        is_audited = last is not None and last.eid is not None and dice.chance(scenario.qa_rate)
        score = min(100, dice.between(80, 100) + int(6 * last.skill)) if last and is_audited else None
        return Call(number, account, tuple(legs), ticket, is_inbound, score)

    def _ticket(self, account: int, topic: str) -> tuple[int, Ticket]:
        dice = self._dice
        if self._open_tickets and dice.chance(self._scenario.repeat_rate):
            return dice.pick(self._open_tickets)
        topics = [topic, dice.pick(_USUAL_TOPICS)] if dice.chance(_SECOND_TOPIC_RATE) else [topic]
        tagged = () if dice.chance(self._scenario.untagged_rate) else tuple(dict.fromkeys(topics))
        self._open_tickets = [*self._open_tickets[-100:], (account, Ticket(next(self._ticket_numbers), tagged))]
        return self._open_tickets[-1]

    def _answered(self, day: date, queued_at: int, queue: str, agent: Agent, talk: int, wait: int) -> Leg:
        dice = self._dice
        hold = dice.around(45) if dice.chance(_HOLD_RATE) else 0
        talked = dice.around(talk * agent.pace_on(day))
        return Leg(queued_at, queue, Ending.COMPLETED, wait, agent, talked, hold, dice.around(35))
