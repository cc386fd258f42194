"""How far a client's Gold is complete."""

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
