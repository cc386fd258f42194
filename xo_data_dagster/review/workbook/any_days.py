"""The month's scorecard for days that are no calendar month: Gold's own SQL, on a calendar in which they are one."""

import re

from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.relations import table_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

# Each after those that it reads.
RECOMPUTED = ("dim_period", "rpt_scorecard", "rpt_month_scorecard")


def scorecard_sql(tenant: Tenant, span: Span) -> str:
    """A query with the columns of rpt_month_scorecard."""
    steps = {
        "dim_date": f"""
            select
                cast(null as date) as week_start_date,
                {date_literal(span.first_day)} as month_start_date,
                {date_literal(span.last_day)} as month_end_date,
                is_complete
            from gold.dim_date where {span.condition}
        """,
        # So many hours per month say nothing about ten days, or a quarter.
        "dim_target": f"""
            select metric, from_date, to_date, target, case when period is not null then 'month' end as period
            from gold.dim_target where period is null or period = '{span.as_long_as or ""}'
        """,
    }
    # dbt is slow to import, and a calendar month does without it.
    from xo_data_dagster.run.dbt.invocation import compiled_sql

    nodes = manifest()["nodes"]
    ids = {node["name"]: at for at, node in nodes.items() if node["name"] in RECOMPUTED}
    compiled = compiled_sql(tenant.warehouse.dbt_target(tenant.code), ids.values(), nodes, [])
    for name in RECOMPUTED:
        sql = compiled[ids[name]]
        for parent in (nodes[at] for at in nodes[ids[name]]["depends_on"]["nodes"]):
            schema, table = parent["schema"], table_name(parent, tenant.code)
            read = f"own_{parent['name']}" if parent["name"] in steps else f"{schema}.{table}"
            sql = re.sub(rf'[\w"$]+\."?{schema}"?\."?{table}\b"?', read, sql)
        steps[name] = sql
    listed = ",\n".join(f"own_{name} as (\n{sql}\n)" for name, sql in steps.items())
    return f"with {listed}\nselect * from own_{RECOMPUTED[-1]}"
