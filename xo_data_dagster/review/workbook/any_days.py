"""The month's scorecard for days that are no calendar month: Gold's own SQL, on a calendar in which they are one."""

from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.run.trial.compiled import compiled_models
from xo_data_dagster.warehouse.sql import date_literal

# Each after those that it reads. Their SQL is the same on both warehouses, which a test holds.
RECOMPUTED = ("dim_period", "rpt_scorecard", "rpt_month_scorecard")


def scorecard_sql(span: Span) -> str:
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
    models = compiled_models()
    for name in RECOMPUTED:
        sql = models[name].sql
        for parent in models[name].parents:
            relation = models[parent].relation
            schema = relation.split(".")[1].strip('"')
            sql = sql.replace(relation, f"own_{parent}" if parent in steps else f"{schema}.{parent}")
        steps[name] = sql
    listed = ",\n".join(f"own_{name} as (\n{sql}\n)" for name, sql in steps.items())
    return f"with {listed}\nselect * from own_{RECOMPUTED[-1]}"
