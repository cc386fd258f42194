"""What auditors submit, and which of it counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from fractions import Fraction

from xo_data_dagster.demo.simulator.dice import Dice, weighted
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent

YES_OR_NO = ("Greeting", "Verified the customer", "Solved the problem", "Left notes")
TONE = "Tone"
# The five questions have equal shares of these.
OLD_POINTS, NEW_POINTS = 100, 20
FINAL = "Final"

_STATUSES = weighted((FINAL, "Calibration", "Void", "Draft"), (40, 5, 2, 1))
_TONES = weighted([Fraction(quarters, 4) for quarters in (4, 3, 2)], (14, 5, 1))
_AUTO_FAIL_RATE, _RESUBMISSION_RATE, _NOT_APPLICABLE_RATE = 0.03, 0.08, 0.1
# One team often forgets one thing, for the review to find.
_WEAK_TEAM, _WEAK_QUESTION = "Lead 2", YES_OR_NO[1]


@dataclass(frozen=True)
class Audit:
    """A contact that an auditor has picked."""

    day: date
    agent: Agent
    channel: str
    link: str
    auditor: str


@dataclass(frozen=True)
class Submission:
    id: str
    at: datetime
    audit: Audit
    # From 0 to 1 by question. None is N/A, which loses no points.
    answers: dict[str, Fraction | None]
    is_auto_fail: bool
    status: str

    @property
    def share(self) -> Fraction:
        """Of the form's points, before any auto-fail."""
        return Fraction(sum(1 if each is None else each for each in self.answers.values())) / len(self.answers)


def full_points(scenario: Scenario, day: date) -> int:
    return OLD_POINTS if day < scenario.middle_day else NEW_POINTS


def evaluations(scenario: Scenario, audits: Sequence[Audit]) -> Iterator[list[Submission]]:
    """Each audit's submissions. The last is what its auditor meant."""
    dice = Dice(scenario, "form")
    for number, audit in enumerate(audits, start=1):
        at = datetime.combine(audit.day, time(9)) + timedelta(seconds=dice.between(0, 8 * 3600))
        is_auto_fail = dice.chance(_AUTO_FAIL_RATE)
        first = Submission(f"EV-{number:04}", at, audit, _answers(dice, audit), is_auto_fail, dice.pick(_STATUSES))
        again = at + timedelta(hours=dice.between(1, 30))
        if again.date() <= scenario.last_day and dice.chance(_RESUBMISSION_RATE):
            status = dice.pick((FINAL, FINAL, "Void"))
            yield [first, replace(first, at=again, answers=_answers(dice, audit), is_auto_fail=False, status=status)]
        else:
            yield [first]


def _answers(dice: Dice, audit: Audit) -> dict[str, Fraction | None]:
    answers: dict[str, Fraction | None] = {}
    for question in YES_OR_NO:
        is_weak = question == _WEAK_QUESTION and audit.agent.assignments[-1].team_lead == _WEAK_TEAM
        is_met = dice.chance(0.7 if is_weak else 0.95 + 0.03 * audit.agent.skill)
        answers[question] = None if dice.chance(_NOT_APPLICABLE_RATE) else Fraction(is_met)
    return answers | {TONE: dice.pick(_TONES)}
