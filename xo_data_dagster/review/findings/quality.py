"""Adjusted records, and the QA question that is failed most."""

from collections.abc import Iterator

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import Finding, plural
from xo_data_dagster.review.gold import ALL
from xo_data_dagster.review.notation import FEWEST_TO_JUDGE
from xo_data_dagster.review.units import SHARE


def adjusted(figures: Figures) -> Iterator[Finding]:
    effects = [row for row in figures.effects if row.metric in figures.notation.scores]
    if not effects:
        return
    count = int(sum(row.adjusted_count for row in effects))
    without = [
        f"{figures.metrics[row.metric].metric_name} "
        + (f"would be {raw} without adjustments, not {now}." if raw != now else "is the same without adjustments.")
        for row, raw, now in figures.without_adjustments
        if row.metric in figures.shown_metrics or figures.has_changed_scale(figures.metrics[row.metric].shown_beside)
    ]
    headline = f"{plural(count, 'record')} {'was' if count == 1 else 'were'} adjusted"
    yield Finding("plain", headline, " ".join(without), "quality")


def weakest_question(figures: Figures) -> Iterator[Finding]:
    rows = [row for row in figures.questions.get(ALL, ()) if row.answer_count >= FEWEST_TO_JUDGE and row.pass_rate < 1]
    if rows:
        detail = f"It was passed in {SHARE.figure(rows[0].pass_rate)} of {rows[0].answer_count:,} answers."
        yield Finding("plain", f"The weakest QA question is “{rows[0].question}”", detail, "quality")
