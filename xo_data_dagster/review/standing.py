"""Where a client's Gold stands: how far it is complete, and what it leaves out."""

from datetime import date

from xo_data_dagster.tenants.tenant import Tenant

# The day before the first gap since the client's start.
COMPLETE_THROUGH = """
    with days as (select * from gold.dim_date where kpi_date >= (select max(start_date) from control.settings))
    select max(kpi_date) from days
    where kpi_date < (select coalesce(min(kpi_date), cast('2999-12-31' as date)) from days where not is_complete)
"""


def complete_through(tenant: Tenant) -> date | None:
    day: date | None = tenant.warehouse.query(tenant.code, COMPLETE_THROUGH).rows[0][0]
    return day


def excluded_rows(tenant: Tenant) -> tuple[dict[str, int], dict[str, int]]:
    """By reason: the rows that are left out, and those that count only in part."""
    sql = "select is_counted, reason, count(*) from gold.rpt_excluded_records group by is_counted, reason"
    rows = tenant.warehouse.query(tenant.code, sql).rows
    left_out, partly = ({reason: count for counted, reason, count in rows if counted is kept} for kept in (False, True))
    return left_out, partly
