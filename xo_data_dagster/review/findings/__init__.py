"""A review in a few sentences, the most pressing first."""

from collections.abc import Iterator

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings import changes, people, queues, targets
from xo_data_dagster.review.findings.finding import Finding, plural
from xo_data_dagster.review.gold import ALL, UNTAGGED
from xo_data_dagster.review.units import HOURS


def findings(figures: Figures) -> list[Finding]:
    pressing = (changes.clear, queues.failures, targets.verdicts, people.standing_out)
    tellers = (*pressing, changes.steady, _largest_topic, _fixes)
    return [finding for tell in tellers for finding in tell(figures)]


def _largest_topic(figures: Figures) -> Iterator[Finding]:
    timed = [
        row
        for row in figures.topics
        if (row.topic_level, row.channel, row.inbox_id, row.metric) == ("topic", ALL, ALL, figures.work_time)
        and row.topic_id != UNTAGGED
    ]
    if timed:
        top = max(timed, key=lambda row: row.work_hours)
        detail = f"{HOURS.figure(top.work_hours)} hours, at {figures.notation.figure(top)} a contact."
        yield Finding("plain", f"{top.topic_name} took the most time", detail, "topics")


def _fixes(figures: Figures) -> Iterator[Finding]:
    if count := len(figures.fixes):
        left_out = sum(not row.is_counted for row in figures.fixes)
        detail = f"Left out altogether: {left_out:,}. Counted despite the fault: {count - left_out:,}."
        yield Finding("plain", f"{plural(count, 'source row')} to fix", detail, "fixes")
