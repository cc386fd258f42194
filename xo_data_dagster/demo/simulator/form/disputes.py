"""The few evaluations that agents contest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from xo_data_dagster.demo.simulator.form.evaluations import FINAL, Submission
from xo_data_dagster.demo.simulator.staff import Agent

APPROVER = "qa.manager@xo.example"


@dataclass(frozen=True)
class Dispute:
    """One that was upheld. A rescore gives back the points of an auto-fail."""

    record: Submission
    action: str
    reason: str
    new_agent: Agent | None = None


def disputes(records: Sequence[Submission], agents: Sequence[Agent], last_day: date) -> dict[str, Dispute]:
    """By evaluation id, among the latest poor results of the last whole week, which is the one that is reviewed."""
    sunday = last_day - timedelta(days=last_day.isoweekday() % 7)
    final = [each for each in records if each.status == FINAL and each.at.date() <= sunday]
    final.sort(key=lambda each: each.at, reverse=True)
    failed = [each for each in final if each.is_auto_fail]
    poor = [each for each in final if not each.is_auto_fail and each.share < 0.9][::3]
    raised = [Dispute(each, "rescore", "The customer had been verified on an earlier call") for each in failed[:1]]
    raised += [Dispute(each, "exclude", "The order system was down") for each in poor[:1]]
    for each in poor[1:2]:
        colleague = next(agent for agent in agents if agent != each.audit.agent and agent.eid_on(each.at.date()))
        raised.append(Dispute(each, "reassign", "The contact was transferred at once", new_agent=colleague))
    return {dispute.record.id: dispute for dispute in raised}
