"""What adjustments did to a period's figures, and to each agent's records."""

from collections.abc import Sequence

from xo_data_dagster.review.gold import UNASSIGNED, Row, grouped, mean, read
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant

EFFECTS = """
    select metric, sum(adjusted_count) as adjusted_count, sum(raw_count) as raw_count, sum(raw_total) as raw_total
    from gold.rpt_adjustment_effects_daily
    inner join gold.dim_metric using (metric)
    where {days}
    group by metric, display_order
    having sum(adjusted_count) > 0
    order by display_order
"""
# A reassigned record is in the lists of both agents, and neither list says who the other is.
OF_AGENTS = f"""
    with sides as (
        select
            adjustments.feed, adjustments.kpi_date, adjustments.action, adjustments.raw_score, adjustments.score,
            adjustments.reason, adjustments.approver, adjustments.source_row,
            agents.eid, agents.eid = adjustments.raw_eid as was_theirs,
            coalesce(agents.team_lead, '{UNASSIGNED}') as team_lead
        from gold.rpt_adjustments as adjustments
        inner join intermediate.int_agent_descriptions as agents
            on
                agents.eid in (adjustments.raw_eid, adjustments.eid)
                and adjustments.kpi_date between agents.from_date and agents.to_date
        where adjustments.state = 'applied' and (adjustments.action = 'reassign' or agents.eid = adjustments.eid)
    )
    select * from sides where {{condition}} order by kpi_date, source_row
"""


def read_effects(tenant: Tenant, period: Period) -> Sequence[Row]:
    """For each metric with adjusted records: their count, and its metric_value without the adjustments."""
    rows = read(tenant, EFFECTS.format(days=on_days(period.window)))
    for row in rows:
        row.metric_value = mean(row.raw_total, row.raw_count)
    return rows


def read_adjustments(tenant: Tenant, selection: Selection) -> dict[str, list[Row]]:
    """Those that apply, by EID."""
    return grouped(read(tenant, OF_AGENTS.format(condition=selection.condition)), lambda row: row.eid)
