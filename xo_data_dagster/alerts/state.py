"""The open alerts, one per cause, and what has been said of each."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

# A fault that came and went longer ago than this, unannounced, is no longer news.
NEWS_FOR = timedelta(days=1)


class Problem(BaseModel):
    owner: str
    cause: str
    level: Literal["error", "warning"]
    title: str
    detail: str
    effect: str
    next_step: str
    # Below the UI's address.
    link: str
    # The tables that must be refreshed for it to be over.
    waits_for: set[str] = set()
    # The distinct faults behind it, such as each unknown channel. A new one is news; the same ones again are not.
    faults: set[str] = set()
    # News, such as a new column. It is over once it is said.
    is_said_once: bool = False


class Alert(BaseModel):
    problem: Problem
    opened_at: datetime
    count: int = 1
    is_announced: bool = False
    recovered_at: datetime | None = None
    # The run that ended it, where one did.
    recovered_by: str | None = None
    # Those that have joined it since it was last said.
    new_faults: set[str] = set()
    # News that a later run has passed. It is no longer open, though it may still have to be sent.
    is_past: bool = False


class AlertState(BaseModel):
    alerts: list[Alert] = []
    # The last of Dagster's events that has been read.
    cursor: int = 0
    # When each client was first watched, from which one that has never run is late.
    watched_since: dict[str, datetime] = {}

    def open_alerts(self, owner: str | None = None) -> list[Alert]:
        return [a for a in self.alerts if not (a.recovered_at or a.is_past) and owner in (None, a.problem.owner)]

    def report(self, problem: Problem, at: datetime, is_repeat: bool = True) -> None:
        """A state that is merely still there, like a late feed, is not a repeat."""
        alert = next(
            (a for a in self.alerts if (a.problem.owner, a.problem.cause) == (problem.owner, problem.cause)), None
        )
        if alert is None:
            self.alerts.append(Alert(problem=problem, opened_at=at))
            return
        known = alert.problem
        if alert.is_announced or alert.new_faults:
            alert.new_faults |= problem.faults - known.faults
        alert.is_announced &= not alert.new_faults
        alert.problem = problem.model_copy(
            update={"faults": known.faults | problem.faults, "waits_for": known.waits_for | problem.waits_for}
        )
        alert.count += is_repeat
        alert.recovered_at = alert.recovered_by = None

    def recover(self, owner: str, cause: str, at: datetime, run_id: str | None) -> None:
        for alert in self.open_alerts(owner):
            if alert.problem.cause == cause:
                alert.recovered_at, alert.recovered_by = at, run_id

    def unsaid(self, now: datetime) -> list[Alert]:
        self.alerts = [
            a for a in self.alerts if a.is_announced or not a.recovered_at or now - a.recovered_at < NEWS_FOR
        ]
        return [alert for alert in self.alerts if alert.recovered_at or not alert.is_announced]

    def mark_said(self, alert: Alert) -> None:
        alert.is_announced, alert.new_faults = True, set()
        if alert.recovered_at or alert.problem.is_said_once:
            self.alerts.remove(alert)
