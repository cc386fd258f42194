"""Marking a month's published figures as invoiced."""

from calendar import monthrange
from datetime import date

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.publish.journal import REPORTED, record_reported_period
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal


def close_month(tenant: Tenant, first_day: date, is_again: bool) -> list[str]:
    """Returns what the operator should know before relying on those figures."""
    code, month = tenant.code, f"{first_day:%Y-%m}"
    last_day = first_day.replace(day=monthrange(first_day.year, first_day.month)[1])
    if last_day >= tenant.today:
        raise XoDataError(f"{month} has not ended.")
    if not is_again and any(
        (act.kind, act.first_day) == ("close", first_day) for act in tenant.decisions.of(ReportedPeriod)
    ):
        raise XoDataError(f"{month} is closed already. After a corrected invoice, close it with --again.")
    if not tenant.warehouse.query(code, f"select 1 from {REPORTED} where {_on(first_day, last_day)} limit 1").rows:
        raise XoDataError(f"{code} has no figure in {month}. Check --month, or run the client first.")
    record_reported_period(tenant, "close", Window(first_day, last_day))
    caveats = []
    complete = f"select count(*) from gold.dim_date where is_complete and {_on(first_day, last_day)}"
    if (days := int(tenant.warehouse.query(code, complete).rows[0][0])) < last_day.day:
        caveats.append(f"Data is complete for {days} of its {last_day.day} days.")
    if notice := fault_notice(tenant):
        caveats.append(f"{notice} Once that is mended, close the month with --again.")
    return caveats


def _on(first_day: date, last_day: date) -> str:
    return f"kpi_date between {date_literal(first_day)} and {date_literal(last_day)}"
