"""Reads what a review shows. The client's form gets no people or faults, so no part of its page can hold them."""

from dataclasses import replace
from typing import Any

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.adjustments import read_effects
from xo_data_dagster.review.agents import read_agents
from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.fixes import read_fixes
from xo_data_dagster.review.gold import ByMetric, of_one_publication, read, read_metrics
from xo_data_dagster.review.hours import read_hours
from xo_data_dagster.review.labels import People
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.review.questions import read_questions
from xo_data_dagster.review.queues import read_queues
from xo_data_dagster.review.relabelling import relabelled
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

TREND_PERIODS = 13


def read_figures(tenant: Tenant, period: Period, is_for_client: bool) -> Figures:
    return of_one_publication(tenant, lambda: _read(tenant, period, is_for_client))


def read_scorecard(tenant: Tenant, period: Period, metrics: ByMetric) -> Figures:
    """The period's figures and their trends, and no more."""
    assert tenant.client is not None
    starts = Window(period.latest(TREND_PERIODS)[0].first_day, period.first_day)
    trend = f"period = '{period.kind}' and {on_days(starts, 'period_start_date')}"
    periods = {row.period_start_date: row for row in read(tenant, f"select * from gold.dim_period where {trend}")}
    order = "period_start_date, channel, line_of_business, metric"
    scorecard = read(tenant, f"select * from gold.rpt_scorecard where {trend} order by {order}")
    return Figures(tenant.client.name, period, False, metrics, periods, scorecard)


def _read(tenant: Tenant, period: Period, is_for_client: bool) -> Figures:
    days, last_day = on_days(period.window), date_literal(period.last_day)
    queries = {
        "targets": f"intermediate.int_target_rows where exclusion_reason is null and from_date <= {last_day} "
        f"and coalesce(period, '{period.kind}') = '{period.kind}' order by source_file, source_row",
        "topics": f"gold.rpt_topic_scorecard where {period.condition} "
        "order by topic_name, topic_id, channel, inbox_id, metric",
        "changes": f"gold.rpt_change_by_topic where {period.condition} "
        "order by abs(total_effect) desc nulls last, topic_id",
        "feed_days": f"gold.rpt_data_status where {days} order by feed, kpi_date",
    }
    rows: dict[str, Any] = {name: read(tenant, f"select * from {query}") for name, query in queries.items()}
    metrics, everyone = read_metrics(tenant), Selection(period)
    [start] = read(tenant, "select min(kpi_date) as kpi_date from gold.dim_date where is_complete")
    figures = replace(
        read_scorecard(tenant, period, metrics),
        is_for_client=is_for_client,
        first_data_day=start.kpi_date,
        fault_notice=fault_notice(tenant),
        queues=read_queues(tenant, period, metrics),
        effects=read_effects(tenant, period),
        questions=read_questions(tenant, everyone, by="everyone"),
        **rows,
    )
    if is_for_client:
        return relabelled(figures, People.of(tenant))
    compared = f"gold.rpt_fair_comparison where {period.condition} order by subject_name, subject_id, metric"
    return replace(
        figures,
        comparisons=read(tenant, f"select * from {compared}"),
        agents=read_agents(tenant, everyone, metrics),
        hours=read_hours(tenant, everyone, metrics),
        team_questions=read_questions(tenant, everyone, by="team"),
        fixes=read_fixes(tenant, period),
    )
