"""Figures as they were once published, from the journal."""

from datetime import date

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.evidence import on_two_paces, on_two_scales
from xo_data_dagster.run.load.control import in_utc
from xo_data_dagster.run.publish.journal import REPORTED
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.sql import date_literal

# For each --by: what a row is about, and where its name is.
SUBJECTS = {
    "client": ("'{code}'", "", ""),
    "channel": ("subject_id", "", ""),
    "agent": ("subject_id", ", max(agent_full_name) as name", "left join gold.dim_agent on subject_id = eid"),
    "topic": ("subject_id", ", max(topic_name) as name", "left join gold.dim_topic on subject_id = topic_id"),
}


def read_reported(tenant: Tenant, day: date, days: Window, by: str) -> QueryResult:
    code = tenant.code
    until = in_utc(Window(day, day).instants(tenant.timezone)[1])
    published = f"published_at < cast('{until}' as timestamp)"
    if not tenant.warehouse.query(code, f"select 1 from {REPORTED} where {published} limit 1").rows:
        raise XoDataError(f"The journal has nothing that {code} had published by {day}. Name a later day with --on.")
    subject, name, join = SUBJECTS[by]
    # The client's figure is its channels', where the journal had them by then, and else its agents'.
    kinds = "'channel', 'agent'" if by == "client" else f"'{by}'"
    without_mean = on_two_scales(days) + ("" if by == "channel" else f" union all {on_two_paces(days)}")
    sql = f"""
        with standing as (
            select * from {REPORTED}
            where
                kpi_date between {date_literal(days.first_day)} and {date_literal(days.last_day)}
                and subject_kind in ({kinds})
                and {published}
            qualify row_number() over (
                partition by kpi_date, subject_kind, subject_id, metric order by publication desc
            ) = 1
        ),
        chosen as (
            select standing.*, metrics.metric_kind, metrics.unit_size
            from standing
            left join gold.dim_metric as metrics on standing.metric = metrics.metric
            where total is not null
            qualify rank() over (
                partition by standing.metric
                order by subject_kind <> 'channel', case when metrics.metric_kind = 'level' then kpi_date end desc
            ) = 1
        )
        select
            {subject.format(code=code)} as subject,
            metric,
            round(case
                when max(metric_kind) in ('count', 'level') then sum(total)
                when max(metric_kind) = 'sum' then sum(total) / max(unit_size)
                when max(metric_kind) = 'ratio' then sum(total) * max(unit_size) / nullif(sum(divisor), 0)
                when metric not in ({without_mean}) then sum(total) / nullif(sum(record_count), 0)
            end, 6) as figure,
            sum(record_count) as record_count,
            sum(total) as total{name}
        from chosen
        {join}
        group by 1, 2 order by 1, 2
    """
    return tenant.warehouse.query(code, sql)
