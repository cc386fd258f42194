"""Takes each day's calls."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count

from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.contact_log.world import Call, Ending, Leg, Ticket
from xo_data_dagster.demo.simulator.dice import Dice, weighted
from xo_data_dagster.demo.simulator.queues import LONGEST_TRANSFER_WAIT, RINGING, patience
from xo_data_dagster.demo.simulator.rota import CLOSING_HOUR, OPENING_HOUR, Rota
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
        self.rota = Rota(scenario, self.clock, staff)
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
        first, last = (OPENING_HOUR, CLOSING_HOUR) if self._scenario.has_queues else (_OPENING_HOUR, None)
        opening, closing = self.clock.instant(day, first), self.clock.instant(day, last) if last else self.clock.end
        while not opening <= (arrival := self.clock.arrival(day, self._dice)) < closing:
            pass
        return arrival // SECOND * SECOND

    def _call(self, day: date, arrival: int) -> Call:
        dice, scenario, number = self._dice, self._scenario, next(self._call_numbers)
        account, topic, staff = dice.between(100_000, 100_999), dice.pick(_USUAL_TOPICS), self._staff.on_duty(day)
        queue = _TOPICS[topic][0]
        if dice.chance(_TEST_RATE):
            return Call(number, None, (Leg(arrival, queue, Ending.TEST, 1, dice.pick(staff), talk=5),))
        if not scenario.has_queues and dice.chance(scenario.abandon_rate):
            # Some hang up during the greeting.
            return Call(number, account, (Leg(arrival, queue, Ending.HUNG_UP, dice.pick((0, 1, 1)) * dice.around(70)),))
        if dice.chance(_VOICEMAIL_RATE):
            return Call(number, account, (Leg(arrival, queue, Ending.VOICEMAIL, 180),))

        account, ticket = self._ticket(account, topic)
        queue, talk = _TOPICS[ticket.topics[0] if ticket.topics else topic]
        is_inbound = not dice.chance(_OUTBOUND_RATE)
        if scenario.has_queues and is_inbound:
            legs = self._queued_legs(day, arrival, queue, talk)
        else:
            legs = self._legs(day, arrival, queue, talk, is_inbound)
        last = legs[-1].agent
        if last is None:
            return Call(number, account, tuple(legs))
        is_audited = last.eid is not None and dice.chance(scenario.qa_rate)
        score = min(100, dice.between(80, 100) + int(6 * last.skill)) if is_audited else None
        return Call(number, account, tuple(legs), ticket, is_inbound, score)

    def _legs(self, day: date, arrival: int, queue: str, talk: int, is_inbound: bool) -> list[Leg]:
        dice, staff = self._dice, self._staff.on_duty(day)
        leg = self._answered(day, arrival, queue, dice.pick(staff), talk, dice.around(25) if is_inbound else 0)
        others = [agent for agent in staff if agent != leg.agent]
        if not (others and dice.chance(self._scenario.transfer_rate)):
            return [leg]
        second = self._answered(day, leg.ended_at, _SECOND_LINE, dice.pick(others), talk, dice.around(40))
        return [replace(leg, ending=Ending.TRANSFERRED), second]

    def _queued_legs(self, day: date, arrival: int, queue: str, talk: int) -> list[Leg]:
        waits = patience(self._dice, self._scenario)
        leg = self._booked(day, arrival, waits, queue, talk)
        if leg is None:
            return [Leg(arrival, queue, Ending.HUNG_UP, waits // SECOND)]
        assert leg.agent
        if self._dice.chance(self._scenario.transfer_rate) and (
            second := self._booked(day, leg.ended_at, LONGEST_TRANSFER_WAIT, _SECOND_LINE, talk, leg.agent)
        ):
            return [replace(leg, ending=Ending.TRANSFERRED), second]
        return [leg]

    def _booked(self, day: date, queued_at: int, waits: int, queue: str, talk: int, *besides: Agent) -> Leg | None:
        dice = self._dice
        work, hold, wrap_up = dice.around(talk), dice.around(45) if dice.chance(_HOLD_RATE) else 0, dice.around(35)

        def talked(agent: Agent) -> int:
            return int(work * agent.pace_on(day))

        rung_at = queued_at + dice.around(RINGING) // SECOND * SECOND
        booking = self.rota.book(
            rung_at, queued_at + waits, lambda agent: (talked(agent) + hold + wrap_up) * SECOND, besides
        )
        if booking is None:
            return None
        agent, answered_at = booking
        wait = (answered_at - queued_at) // SECOND
        return Leg(queued_at, queue, Ending.COMPLETED, wait, agent, talked(agent), hold, wrap_up)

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
