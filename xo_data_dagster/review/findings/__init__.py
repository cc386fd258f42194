"""A review in a few sentences, the most pressing first."""

from collections.abc import Iterator

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings import changes, people, quality, queues, targets
from xo_data_dagster.review.findings.finding import Finding, plural
from xo_data_dagster.review.gold import ALL, UNTAGGED
from xo_data_dagster.review.units import HOURS


def findings(figures: Figures) -> list[Finding]:
    pressing = (queues.failures, changes.clear, targets.verdicts, people.standing_out)
    tellers = (*pressing, quality.adjusted, changes.steady, quality.weakest_question, _largest_topic, _fixes)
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
    if fixes := figures.fixes:
        older = f" Faults from before this {figures.period.kind}: {fixes.older_count:,}." if fixes.older_count else ""
        detail = f"Source rows left out meanwhile: {fixes.left_out_count:,}.{older}"
        yield Finding("plain", f"{plural(fixes.fault_count, 'fault')} to fix in the sources", detail, "fixes")
