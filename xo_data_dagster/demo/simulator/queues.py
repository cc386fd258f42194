"""Contacts that wait for an agent who is free, and give up if none comes."""

from xo_data_dagster.demo.simulator.catalog import PHONE, Channel, Topic
from xo_data_dagster.demo.simulator.clock import MINUTE, SECOND, Clock
from xo_data_dagster.demo.simulator.contacts import SHORTEST_SESSION, ContactMaker, Course
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.rota import Rota
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent, Staff
from xo_data_dagster.demo.simulator.world import WorkSession

RINGING = 10 * SECOND
LONGEST_TRANSFER_WAIT = 3 * MINUTE


def patience(dice: Dice, scenario: Scenario) -> int:
    """How long a customer would wait. A few give up at once, however well the lines are staffed."""
    return dice.around(7 * SECOND) if dice.chance(scenario.abandon_rate / 2) else MINUTE + dice.around(3 * MINUTE)


class QueuedContactMaker(ContactMaker):
    """A call or chat takes all of an agent's attention, so waits grow when demand outruns the staff."""

    def __init__(self, scenario: Scenario, clock: Clock, staff: Staff, rota: Rota) -> None:
        super().__init__(scenario, clock, staff)
        self._rota = rota

    def start(self, channel: Channel, wanted_at: int, is_inbound: bool) -> int:
        """Customers send an email at any hour. Everything else waits until the centre is open."""
        is_timeless = is_inbound and channel.mean_wait > 30 * MINUTE
        return wanted_at if is_timeless or wanted_at >= self._clock.end else self._rota.when_open(wanted_at)

    def _course(self, reason: Topic, channel: Channel, created_at: int, is_inbound: bool) -> Course:
        dice, effort = self._dice, reason.mean_handle_time * channel.effort
        if not (is_inbound and channel.is_live):
            wait = dice.around(channel.mean_wait) if is_inbound else SECOND
            agent, accepted_at = self._rota.next_available(created_at + wait)
            return self._answered(channel, [self._session(agent, channel, accepted_at, effort)])
        gives_up_at = created_at + patience(dice, self._scenario)
        is_passed_on = dice.chance(self._scenario.transfer_rate)
        first = self._booked(channel, created_at, gives_up_at, effort * (0.4 if is_passed_on else 1))
        if first is None:
            return [], None, gives_up_at
        released_at, sessions = first.released_at, [first]
        if is_passed_on and (
            second := self._booked(channel, released_at, released_at + LONGEST_TRANSFER_WAIT, 0.9 * effort, first.agent)
        ):
            sessions.append(second)
        return self._answered(channel, sessions)

    def _answered(self, channel: Channel, sessions: list[WorkSession]) -> Course:
        greeting = 0 if channel is PHONE else self._dice.between(2 * SECOND, SHORTEST_SESSION)
        return sessions, sessions[0].accepted_at + greeting, sessions[-1].released_at

    def _booked(
        self, channel: Channel, queued_at: int, latest: int, effort: float, *besides: Agent
    ) -> WorkSession | None:
        dice, day = self._dice, self._clock.day_of(queued_at)
        work, wrap_up = dice.around(effort), dice.around(0.13 * effort)

        def times(agent: Agent) -> tuple[int, int]:
            return SHORTEST_SESSION + int(work * agent.pace_on(day)), int(wrap_up * agent.pace_on(day))

        booking = self._rota.book(queued_at + dice.around(RINGING), latest, lambda agent: sum(times(agent)), besides)
        if booking is None:
            return None
        agent, accepted_at = booking
        handle_time, after_contact_time = times(agent)
        return WorkSession(
            id=dice.gladly_id(),
            agent=agent,
            accepted_at=accepted_at,
            released_at=accepted_at + handle_time,
            handle_time=None if dice.chance(self._scenario.untimed_rate) else handle_time,
            after_contact_time=after_contact_time,
            holds=self._holds(accepted_at, handle_time) if channel is PHONE else [],
        )
