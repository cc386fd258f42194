"""Low surveys and auto-fails: the scores that count against a rate that is shown beside them."""

from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.gold import ByMetric, Row, read
from xo_data_dagster.review.links import read_links
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.period import on_days
from xo_data_dagster.review.records import SCORES, make_showable
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import literal

SETBACKS = """
    with records as (
        select * from gold.rpt_metric_records
        where metric in ({metrics}) and is_counted and {days}
        qualify metric in ({scores}) and max(case when {against} then 1 end) over (partition by feed, row_key) = 1
    )
    select records.*, {details} from records {joined}
    order by coalesce(typed.is_auto_fail, false) desc, records.kpi_date desc, records.record_value,
        records.feed, records.row_key
"""


def setback_rates(metrics: ByMetric) -> ByMetric:
    scores = Notation(metrics).scores
    return {name: each for name, each in metrics.items() if each.metric_kind == "rate" and each.shown_beside in scores}


def read_setbacks(tenant: Tenant, days: Window, metrics: ByMetric) -> list[Row]:
    """Everyone's: auto-fails, then the newest first."""
    scores, rates = Notation(metrics).scores, setback_rates(metrics)
    sql = SETBACKS.format(
        metrics=", ".join(map(literal, [*scores, *rates])),
        scores=", ".join(map(literal, scores)),
        days=on_days(days),
        against=" or ".join(
            f"(metric = {literal(name)} and record_value = {int(rate.is_lower_better)})" for name, rate in rates.items()
        ),
        **SCORES,
    )
    if rows := read(tenant, sql):
        links = read_links(tenant)
        for row in rows:
            make_showable(row, links)
    return rows
