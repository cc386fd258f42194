"""The course of one contact: its wait, its agents and their holds."""

from xo_data_dagster.demo.simulator.catalog import PHONE, Channel, Topic
from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent, Staff
from xo_data_dagster.demo.simulator.world import Contact, Hold, Ref, WorkSession

SHORTEST_SESSION = 20 * SECOND
_IVR_RATE = 0.9  # the other callers press nothing
# Its sessions, its first response and its end.
Course = tuple[list[WorkSession], int | None, int]


class ContactMaker:
    def __init__(self, scenario: Scenario, clock: Clock, staff: Staff) -> None:
        self._scenario = scenario
        self._clock = clock
        self._staff = staff
        self._dice = Dice(scenario, "contacts")

    def start(self, channel: Channel, wanted_at: int, is_inbound: bool) -> int:
        """When a contact begins. This centre never closes."""
        return wanted_at

    def make(self, ref: Ref, reason: Topic, channel: Channel, created_at: int, is_inbound: bool) -> Contact:
        dice = self._dice
        sessions, responded_at, ended_at = self._course(reason, channel, created_at, is_inbound)
        has_ivr = channel is PHONE and is_inbound and dice.chance(_IVR_RATE)
        return Contact(
            id=dice.gladly_id(),
            ref=ref,
            channel=channel,
            inbox=reason.inbox,
            is_inbound=is_inbound,
            created_at=created_at,
            responded_at=responded_at,
            ended_at=ended_at,
            is_open=ended_at >= self._clock.end,
            sessions=sessions,
            ivr_selection=reason.inbox.ivr_selection if has_ivr else None,
        )

    def _course(self, reason: Topic, channel: Channel, created_at: int, is_inbound: bool) -> Course:
        dice = self._dice
        wait = dice.around(channel.mean_wait) if is_inbound else SECOND
        if is_inbound and channel.is_live and dice.chance(self._scenario.abandon_rate):
            return [], None, created_at + 3 * wait
        sessions = self._sessions(reason, channel, created_at + wait)
        first = sessions[0]
        # A call is answered when it is picked up; a message has to be written first.
        typing = 0 if channel is PHONE else (first.released_at - first.accepted_at) // 12
        return sessions, first.accepted_at + typing, sessions[-1].released_at

    def _sessions(self, reason: Topic, channel: Channel, accepted_at: int) -> list[WorkSession]:
        dice = self._dice
        on_duty = self._staff.on_duty(self._clock.day_of(accepted_at))
        agent = dice.pick(on_duty)
        effort = reason.mean_handle_time * channel.effort
        if dice.chance(self._scenario.transfer_rate):
            first = self._session(agent, channel, accepted_at, 0.4 * effort)
            colleague = dice.pick([other for other in on_duty if other is not agent])
            picked_up_at = first.released_at + dice.around(15 * SECOND)
            sessions = [first, self._session(colleague, channel, picked_up_at, 0.9 * effort)]
        else:
            sessions = [self._session(agent, channel, accepted_at, effort)]
        last = sessions[-1]
        if last.holds and dice.chance(0.05):
            last.holds[-1] = Hold(last.holds[-1].started_at, last.released_at, is_hang_up=True)
        return sessions

    def _session(self, agent: Agent, channel: Channel, accepted_at: int, effort: float) -> WorkSession:
        dice = self._dice
        pace = agent.pace_on(self._clock.day_of(accepted_at))
        handle_time = SHORTEST_SESSION + dice.around(effort * pace)
        # Between messages the agent is on other customers' profiles, which is not handle time.
        length = handle_time if channel is PHONE else int(handle_time * dice.uniform(1.1, 1.8))
        return WorkSession(
            id=dice.gladly_id(),
            agent=agent,
            accepted_at=accepted_at,
            released_at=accepted_at + length,
            handle_time=None if dice.chance(self._scenario.untimed_rate) else handle_time,
            after_contact_time=dice.around(0.13 * effort * pace),
            holds=self._holds(accepted_at, length) if channel is PHONE else [],
        )

    def _holds(self, accepted_at: int, length: int) -> list[Hold]:
        """At most one in each half of the call, so that none overlap."""
        holds = []
        half = length // 2
        for half_start in (accepted_at, accepted_at + half):
            if self._dice.chance(0.22):
                started_at = half_start + self._dice.between(half // 10, half // 3)
                holds.append(Hold(started_at, started_at + self._dice.between(half // 10, half // 2)))
        return holds
