"""The first and last worksheets: where the figures stand, and what they mean."""

from collections.abc import Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from xo_data_dagster.review.gold import read
from xo_data_dagster.review.period import runs_of_days
from xo_data_dagster.review.workbook.figures import Figure, Scorecard
from xo_data_dagster.review.workbook.sheet import Cell, Sheet
from xo_data_dagster.review.workbook.span import Span, long_day
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant

RULE = "Durations are hours, minutes and seconds. A cell holds the whole figure, however few places it shows."


def read_doubts(tenant: Tenant, span: Span) -> list[str]:
    """Why the figures may not be the period's last. They name no file or person."""
    assert tenant.client is not None
    start = tenant.client.start_date
    complete = read(tenant, f"select kpi_date from gold.dim_date where is_complete and {span.condition}")
    days = [day for day in span.days if day >= start]
    doubts = [f"Data begins on {long_day(start)}."] if start > span.first_day else []
    if lacking := sorted(set(days) - {row.kpi_date for row in complete}):
        count = f"{len(days) - len(lacking)} of {len(days)} days"
        doubts.append(f"Data is complete for {count}. Not complete: {runs_of_days(lacking)}.")
    return [*doubts, *filter(None, [fault_notice(tenant)])]


def summary_sheet(
    tenant: Tenant, span: Span, card: Scorecard, changes: Sequence[Figure], doubts: Sequence[str]
) -> Sheet:
    def local(moment: datetime) -> datetime:
        return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(tenant.timezone)).replace(tzinfo=None, microsecond=0)

    published = read_published(tenant, tenant.code)
    assert published is not None and tenant.client is not None
    months = ", ".join(f"{month:%B %Y}" for month in sorted({figure.month for figure in changes}))
    facts = [
        ("Client", tenant.client.name),
        ("First day", span.first_day),
        ("Last day", span.last_day),
        ("Status", _status(span, card)),
        *([("Closed", local(card.closed_at)), ("Since closing", _since(card))] if card.closed_at else []),
        *(("Data", Cell(doubt, look="changed")) for doubt in doubts),
        *([] if doubts else [("Data", "Every day is complete.")]),
        ("Targets", _verdicts(card)),
        (
            "Earlier months",
            Cell(f"Changed since closing: {months}.", look="changed")
            if months
            else "None has changed since it was closed.",
        ),
        ("Figures as of", local(published.built_at)),
        ("Written", local(datetime.now(UTC))),
        ("Time zone", tenant.timezone),
    ]
    return Sheet("Summary", [], ["About", "This workbook"], facts, has_filter=False)


def definitions_sheet(figures: Sequence[Figure]) -> Sheet:
    metrics = {figure.metric.display_order: figure.metric for figure in figures if figure.metric.metric_rule}
    rows = [(metric.metric_name, metric.metric_rule) for _, metric in sorted(metrics.items())]
    return Sheet("Definitions", [RULE], ["Metric", "What it measures"], rows, has_filter=False)


def _status(span: Span, card: Scorecard) -> str:
    if card.is_closed_in_part:
        return "Closed, by an earlier release that froze no targets, verdicts, teams or lines."
    if card.closed_at:
        return "Closed. The figures are as they were closed."
    if span.is_calendar_month:
        return "Open. The figures can still change."
    return "Open. Only a calendar month can be closed, so these are today's figures."


def _since(card: Scorecard) -> Cell:
    if count := sum(figure.has_changed for figure in card.figures):
        return Cell(f"Rows that have changed: {count:,}. Today's figures are beside them.", look="changed")
    return Cell("Nothing has changed.")


def _verdicts(card: Scorecard) -> Cell:
    """Of the scorecard, in which a channel or line can miss while the whole meets."""
    own = [(figure, card.shown(figure).meets_target) for figure in card.figures if figure.subject_kind == "client"]
    own.sort(key=lambda each: each[0].metric.display_order)
    overall = [figure.metric.metric_name for figure, meets in own if meets is False and figure.is_overall]
    in_part = [figure.metric.metric_name for figure, meets in own if meets is False]
    missed = {
        "Missed overall": overall,
        "Missed in a channel or line": [name for name in in_part if name not in overall],
    }
    if said := [f"{how}: {', '.join(dict.fromkeys(names))}." for how, names in missed.items() if names]:
        return Cell(" ".join(said), look="misses")
    if any(meets for _, meets in own):
        return Cell("Every figure that has a verdict meets its target.", look="meets")
    return Cell("No figure has a verdict.")
