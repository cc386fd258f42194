"""Each selected agent's hours, and what they did with them."""

from xo_data_dagster.review.gold import UNASSIGNED, ByMetric, by_metric, read, with_value
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant

SUMS = f"""
    with days as (
        select figures.*, agents.eid, coalesce(agents.team_lead, '{UNASSIGNED}') as team_lead
        from intermediate.int_figures as figures
        inner join intermediate.int_agent_descriptions as agents
            on figures.subject_id = agents.eid and figures.kpi_date between agents.from_date and agents.to_date
        where
            figures.subject_kind = 'agent'
            and figures.metric in (select metric from gold.dim_metric where belongs_to = 'agents')
    )
    select
        eid, coalesce(agent_full_name, eid) as name, metric,
        sum(record_count) as record_count, sum(total) as total, sum(divisor) as divisor
    from (select * from days where {{condition}}) as selected
    inner join gold.dim_agent using (eid)
    group by eid, agent_full_name, metric
    order by lower(coalesce(agent_full_name, eid)), eid
"""


def read_hours(tenant: Tenant, selection: Selection, metrics: ByMetric) -> dict[tuple[str, str], ByMetric]:
    """By EID and name. It has those with hours and no records, too."""
    rows = (with_value(row, metrics) for row in read(tenant, SUMS.format(condition=selection.condition)))
    return by_metric((row for row in rows if row.metric_value is not None), lambda row: (row.eid, row.name))
