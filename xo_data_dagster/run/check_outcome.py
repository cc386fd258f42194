"""How a dbt check came out. A warning is worded from its `meta`: see docs/extending.md."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from string import Formatter
from typing import Any, Self

from pydantic import model_validator

from xo_data_dagster.warehouse.interface import Record

CASE_PREFIX = "case_"
# What dbt's check_result adds to each case.
POSITION, ALL_CASES = "position", "all_cases"
IS_SAID_ONCE = "is_said_once"
MOST_NAMED = 3
LONGEST_VALUE = 120


@dataclass(frozen=True)
class CheckOutcome:
    unique_id: str
    name: str
    passed: bool
    is_blocking: bool
    summary: str
    figures: Record = field(default_factory=dict)
    worst_cases: list[Record] = field(default_factory=list)
    # For an alert: the effect, the next step, and the distinct faults.
    advice: Record = field(default_factory=dict)
    # In words, for a check that does not look at all days.
    judged_days: str | None = None

    @model_validator(mode="after")
    def _as_read_back(self) -> Self:
        """A run that finds nothing new reads back the last build's warnings. News is not told twice."""
        if self.passed or not self.advice.get(IS_SAID_ONCE):
            return self
        return replace(self, passed=True, summary="Nothing is new.", figures={}, worst_cases=[], advice={})


def blocking_outcome(test: Record, failures: int) -> CheckOutcome:
    summary = f"{failures:,} rows break it."
    return CheckOutcome(test["unique_id"], test["name"], not failures, True, summary, {"failure_count": failures})


def warning_outcome(test: Record, rows: Sequence[Record]) -> CheckOutcome:
    passed = not any(row["failure_count"] for row in rows)
    figures = {
        name: value
        for name, value in rows[0].items()
        if not name.startswith(CASE_PREFIX) and name not in (POSITION, ALL_CASES)
    }
    cases = [
        {name.removeprefix(CASE_PREFIX): value for name, value in row.items() if name.startswith(CASE_PREFIX)}
        for row in rows
        if row[POSITION] is not None
    ]
    meta = test["config"]["meta"]
    summary = meta["summary"].format_map(figures)
    advice = {name: meta[name] for name in ("effect", "next", IS_SAID_ONCE) if name in meta}
    if cases and not passed:
        summary += f" Cases: {name_subjects(meta['subject'], cases, int(rows[0][ALL_CASES]))}."
        if "fault" in meta:
            advice["faults"] = sorted({" ".join(str(case[column]) for column in meta["fault"]) for case in cases})
    return CheckOutcome(
        test["unique_id"], test["name"], passed, False, summary, _plain(figures), list(map(_plain, cases)), advice
    )


def name_subjects(phrase: str, worst_cases: Sequence[Record], count: int) -> str:
    """The first few, each as code, which neither Dagster's Markdown nor Slack makes a link or a format of."""
    named = [f"`{_AsText().vformat(phrase, (), case)}`" for case in worst_cases[:MOST_NAMED]]
    return ", ".join(named) + (f" and {count - len(named):,} more" if count > len(named) else "")


class _AsText(Formatter):
    """A cell from a source becomes one short line that cannot end the code span around it."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if value is None:
            return "(blank)"
        printable = "".join(character if character.isprintable() else " " for character in format(value, format_spec))
        text = " ".join(printable.replace("`", "'").split())
        return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"


def _plain(record: Record) -> Record:
    """As JSON and Dagster take it."""
    return {
        name: float(value) if isinstance(value, Decimal) else value.isoformat() if isinstance(value, date) else value
        for name, value in record.items()
    }
