"""Writes the form's responses and the adjustments sheet, and gives the settings that read them."""

import csv
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from xo_data_dagster.demo.simulator.form.disputes import APPROVER, Dispute, disputes
from xo_data_dagster.demo.simulator.form.evaluations import (
    FINAL,
    NEW_POINTS,
    OLD_POINTS,
    TONE,
    YES_OR_NO,
    Audit,
    Submission,
    evaluations,
    full_points,
)
from xo_data_dagster.demo.simulator.form.tally import FormTruth
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.writing import write_csv

QUESTIONS = (*YES_OR_NO, TONE)
HEADER = (
    "Timestamp", "Evaluation ID", "Auditor", "Agent", "Channel", "Interaction link", *QUESTIONS, "Auto-fail?",
    "Total Score", "Status",
)  # fmt: skip
ADJUSTMENTS_HEADER = ("Feed", "Record", "Action", "Value", "Reason", "Approver", "Approved On")


def form_settings(scenario: Scenario) -> dict[str, Any]:
    changed = {"from": str(scenario.middle_day)}
    old_tone, new_tone = ({"column": TONE, "max": points // len(QUESTIONS)} for points in (OLD_POINTS, NEW_POINTS))
    return {
        "columns": {
            "date": "Timestamp",
            "id": "Evaluation ID",
            "agent_email": "Agent",
            "link": "Interaction link",
            "score": "Total Score",
        },
        "date_order": "month_first",
        "where": {"Status": [FINAL]},
        "auto_fail": {"column": "Auto-fail?", "values": ["Yes"]},
        "questions": [*YES_OR_NO, old_tone, new_tone | changed],
        "scale": [{"max": OLD_POINTS}, {"max": NEW_POINTS, **changed}],
    }


def rewrite_as_form(scenario: Scenario, agents: Sequence[Agent], folder: Path) -> FormTruth:
    """Has the contacts of a simulated `qa.csv` audited again on a form, in its place. Writes `adjustments.csv` too."""
    made = list(evaluations(scenario, list(dict.fromkeys(_audits(folder / "qa.csv", agents)))))
    raised = disputes([submissions[-1] for submissions in made], agents, scenario.last_day)
    in_order = sorted((each for submissions in made for each in submissions), key=lambda each: each.at)
    write_csv(folder / "qa.csv", HEADER, (_response(scenario, each) for each in in_order))
    write_csv(folder / "adjustments.csv", ADJUSTMENTS_HEADER, (_adjustment(scenario, each) for each in raised.values()))
    truth = FormTruth()
    for submissions in made:
        truth.add(submissions, raised.get(submissions[-1].id))
    return truth


def _audits(path: Path, agents: Sequence[Agent]) -> Iterator[Audit]:
    by_email = {agent.email: agent for agent in agents}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            agent = by_email[row["Agent Email"].strip().lower()]
            yield Audit(date.fromisoformat(row["Date"]), agent, row["Channel"], row["Link"], row["Auditor"])


def _response(scenario: Scenario, submission: Submission) -> list[str]:
    at, audit, points = submission.at, submission.audit, full_points(scenario, submission.at.date())
    words = {None: "N/A", 0: "No", 1: "Yes"}
    return [
        f"{at.month}/{at.day}/{at.year} {at.hour}:{at:%M:%S}",
        submission.id,
        audit.auditor,
        audit.agent.email,
        audit.channel,
        audit.link,
        *(words[None if (answer := submission.answers[each]) is None else int(answer)] for each in YES_OR_NO),
        str((submission.answers[TONE] or 0) * points // len(QUESTIONS)),
        "Yes" if submission.is_auto_fail else "No",
        str(submission.share * points),
        submission.status,
    ]


def _adjustment(scenario: Scenario, dispute: Dispute) -> list[str]:
    record = dispute.record
    points = record.share * full_points(scenario, record.at.date())
    value = dispute.new_agent.email if dispute.new_agent else str(points) if dispute.action == "rescore" else ""
    return ["qa", record.id, dispute.action, value, dispute.reason, APPROVER, str(scenario.last_day)]
