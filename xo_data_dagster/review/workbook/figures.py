"""Reads a period's figures, as closed and as they are today."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal

from xo_data_dagster.review.gold import ALL, ByMetric, Row, in_role, read
from xo_data_dagster.review.notation import FEWEST_TO_JUDGE, MEANS
from xo_data_dagster.review.workbook.any_days import scorecard_sql
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

# A month that was closed before scorecards were frozen has the journal's figures alone.
CLOSED_IN_JOURNAL = """
    select * from gold.rpt_closed_months
    where {months} and subject_kind <> 'topic'
        and month_start_date not in (select month_start_date from gold.rpt_closed_scorecard)
"""


@dataclass(frozen=True)
class Side:
    """A figure at one moment. It is empty if there was none."""

    count: int | None = None
    total: Decimal | None = None
    denominator: Decimal | None = None
    value: Decimal | None = None
    target: Decimal | None = None
    meets_target: bool | None = None
    team_lead: str | None = None


@dataclass(frozen=True)
class Figure:
    month: date
    subject_kind: str
    subject_id: str
    subject_name: str
    channel: str
    line: str
    metric: Row
    today: Side
    # None if the month is open, or its closing did not keep this figure.
    closed: Side | None = None
    difference: Decimal | None = None
    has_changed: bool = False

    @property
    def key(self) -> tuple[str, ...]:
        return self.subject_kind, self.subject_id, self.channel, self.line, self.metric.metric

    @property
    def is_overall(self) -> bool:
        return (self.subject_kind, self.channel, self.line) == ("client", ALL, ALL)

    def as_told_to_client(self) -> "Figure":
        """As on the client's page, a mean of a handful of records has no verdict."""

        def told(side: Side) -> Side:
            is_too_few = self.metric.metric_kind in MEANS and (side.count or 0) < FEWEST_TO_JUDGE
            return replace(side, meets_target=None) if is_too_few else side

        return replace(self, today=told(self.today), closed=self.closed and told(self.closed))


@dataclass(frozen=True)
class Scorecard:
    figures: list[Figure]
    # In UTC.
    closed_at: datetime | None = None
    is_closed_in_part: bool = False

    def shown(self, figure: Figure) -> Side:
        """What the period is paid on."""
        return (figure.closed or Side()) if self.closed_at else figure.today


def read_scorecard(tenant: Tenant, span: Span, metrics: ByMetric) -> Scorecard:
    if not span.is_calendar_month:
        return Scorecard(_today(read(tenant, scorecard_sql(tenant, span)), metrics))
    month = f"month_start_date = {date_literal(span.first_day)}"
    if frozen := read(tenant, f"select * from gold.rpt_closed_scorecard where {month}"):
        return Scorecard([_frozen(row, metrics) for row in frozen], frozen[0].closed_at)
    today = _today(read(tenant, f"select * from gold.rpt_month_scorecard where {month}"), metrics)
    if not (journalled := read(tenant, CLOSED_IN_JOURNAL.format(months=month))):
        return Scorecard(today)
    figures = {figure.key: figure for figure in today}
    for figure in (_journalled(row, metrics) for row in journalled):
        now = figures.get(figure.key, figure).today
        judged = replace(figure.today, target=now.target, meets_target=now.meets_target, team_lead=now.team_lead)
        figures[figure.key] = replace(figure, today=judged)
    return Scorecard(list(figures.values()), journalled[0].closed_at, is_closed_in_part=True)


def read_earlier_changes(tenant: Tenant, span: Span, metrics: ByMetric) -> list[Figure]:
    """Days that are no calendar month have no closing of their own, so the months that they touch count too."""
    last_month = "<" if span.is_calendar_month else "<="
    months = f"month_start_date {last_month} {date_literal(span.last_day.replace(day=1))}"
    frozen = read(tenant, f"select * from gold.rpt_closed_scorecard where {months} and has_changed")
    journalled = (_journalled(row, metrics) for row in read(tenant, CLOSED_IN_JOURNAL.format(months=months)))
    return [*(_frozen(row, metrics) for row in frozen), *(figure for figure in journalled if figure.has_changed)]


def _today(rows: list[Row], metrics: ByMetric) -> list[Figure]:
    columns = ("record_count", "total", "denominator", "metric_value", "target", "meets_target", "team_lead")
    return [_figure(row, metrics, Side(*(getattr(row, column) for column in columns))) for row in rows]


def _frozen(row: Row, metrics: ByMetric) -> Figure:
    closed, today = (
        Side(**{part: getattr(row, f"{state}_{part}") for part in vars(Side())}) for state in ("closed", "current")
    )
    figure = _figure(row, metrics, today)
    return replace(figure, closed=closed, difference=row.value_difference, has_changed=row.has_changed)


def _journalled(row: Row, metrics: ByMetric) -> Figure:
    row.channel, row.line_of_business = ALL, ALL
    if row.subject_kind == "channel":
        row.subject_kind, row.channel, row.subject_id, row.subject_name = "client", row.subject_id, ALL, ALL
    is_mean = _metric(row, metrics).metric_kind in MEANS
    closed = Side(row.closed_count, row.closed_total, row.closed_count if is_mean else None, row.closed_value)
    today = Side(row.current_count, row.current_total, row.current_count if is_mean else None, row.current_value)
    figure = _figure(row, metrics, today)
    return replace(figure, closed=closed, difference=row.value_difference, has_changed=closed != today)


def _figure(row: Row, metrics: ByMetric, today: Side) -> Figure:
    subject = (row.subject_kind, row.subject_id, row.subject_name)
    return Figure(row.month_start_date, *subject, row.channel, row.line_of_business, _metric(row, metrics), today)


def _metric(row: Row, metrics: ByMetric) -> Row:
    """The journal also keeps handle time, which no scorecard has."""
    if row.metric in metrics:
        return metrics[row.metric]
    named = {"metric": row.metric, "metric_name": row.metric.replace("_", " ").capitalize(), "metric_rule": None}
    return Row(**vars(metrics[in_role(metrics, "work_time")]) | named)
