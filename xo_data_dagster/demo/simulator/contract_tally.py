"""The right answers for queues and hours, tallied from what happened."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Literal

from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.contract import BILLABLE, PRODUCTIVE, Promise
from xo_data_dagster.demo.simulator.rota import Stint
from xo_data_dagster.demo.simulator.truth import QueueDay, TimeDay, Truth

Outcome = Literal["answered", "abandoned", "unanswered"]


class QueueTally:
    def __init__(self, truth: Truth, clock: Clock) -> None:
        self._days, self._clock = truth.queue_days, clock
        self._waiting: list[tuple[Promise, int]] = []
        self._last_queued_at = 0

    def add(self, promise: Promise, queued_at: int, outcome: Outcome, until: int) -> None:
        totals, is_in_time = self._offer(promise, queued_at), promise.is_kept(self._clock, queued_at, until)
        if outcome == "answered":
            totals.answered_count += 1
            totals.total_answer_wait += Decimal(until - queued_at) / SECOND
            totals.answered_in_time_count += is_in_time
            totals.service_level_base_count += 1
        elif outcome == "abandoned":
            is_short = until - queued_at <= promise.short_abandon
            totals.abandoned_count += 1
            totals.short_abandoned_count += is_short
            totals.service_level_base_count += not is_short
        else:
            totals.service_level_base_count += not is_in_time

    def add_waiting(self, promise: Promise, queued_at: int) -> None:
        self._offer(promise, queued_at)
        self._waiting.append((promise, queued_at))

    def finish(self) -> None:
        """Those still waiting count against the service level if they were late when the last contact came."""
        for promise, queued_at in self._waiting:
            is_late = not promise.is_kept(self._clock, queued_at, self._last_queued_at)
            self._days[self._clock.day_of(queued_at), promise.channel].service_level_base_count += is_late

    def _offer(self, promise: Promise, queued_at: int) -> QueueDay:
        self._last_queued_at = max(self._last_queued_at, queued_at)
        totals = self._days.setdefault((self._clock.day_of(queued_at), promise.channel), QueueDay())
        totals.offered_count += 1
        return totals


def add_stints(truth: Truth, day: date, stints: Iterable[Stint]) -> None:
    for stint in stints:
        if eid := stint.agent.eid_on(day):
            totals = truth.time_days.setdefault((day, eid), TimeDay())
            seconds = Decimal(stint.ended_at - stint.started_at) / SECOND
            totals.logged_time += seconds
            totals.productive_time += seconds * (stint.status in PRODUCTIVE)
            totals.billable_time += seconds * (stint.status in (*PRODUCTIVE, *BILLABLE))
