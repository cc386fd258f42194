"""Marking a month's published figures as invoiced."""

from calendar import monthrange
from datetime import date

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.closed_figures import ClosedFigure
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.publish.journal import REPORTED, record_reported_period
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal


def doubts_about_closing(tenant: Tenant, first_day: date, is_again: bool) -> list[str]:
    """Refuses a month that cannot be closed, and says why one that can should perhaps wait. It changes nothing."""
    code, month, last_day = tenant.code, f"{first_day:%Y-%m}", _last_day(first_day)
    if last_day >= tenant.today:
        raise XoDataError(f"{month} has not ended.")
    if not is_again and any(
        (act.kind, act.first_day) == ("close", first_day) for act in tenant.decisions.of(ReportedPeriod)
    ):
        raise XoDataError(f"{month} is closed already. After a corrected invoice, close it with --again.")
    if (published := read_published(tenant, code)) and published.code_version != code_version():
        raise XoDataError(
            f"{code}'s figures were built by another release. Run `xo-data rebuild --client {code}`, look them over, "
            "and close the month then."
        )
    if not tenant.warehouse.query(code, f"select 1 from {REPORTED} where {_on(first_day, last_day)} limit 1").rows:
        raise XoDataError(f"{code} has no figure in {month}. Check --month, or run the client first.")
    doubts = []
    sql = f"select kpi_date from gold.dim_date where is_complete and {_on(first_day, last_day)}"
    complete = {day for (day,) in tenant.warehouse.query(code, sql).rows}
    assert tenant.client is not None
    days = [day for day in Window(first_day, last_day).days() if day >= tenant.client.start_date]
    if lacking := [str(day.day) for day in days if day not in complete]:
        count = f"{len(days) - len(lacking)} of its {len(days)} days"
        doubts.append(f"Data is complete for {count}. Not complete: {', '.join(lacking)}.")
    if notice := fault_notice(tenant):
        doubts.append(notice)
    return doubts


def close_month(tenant: Tenant, first_day: date) -> None:
    """Lands the month's scorecard itself, since targets, teams and lines leave no trace in the journal."""
    sql = (
        f"select {', '.join(ClosedFigure._fields)} from gold.rpt_month_scorecard "
        f"where month_start_date = {date_literal(first_day)} "
        "order by subject_kind, subject_id, channel, line_of_business, metric"
    )
    # No run may publish between the figures and the number of their publication.
    with tenant.lock():
        figures = [ClosedFigure(*row) for row in tenant.warehouse.query(tenant.code, sql).rows]
        record_reported_period(tenant, "close", Window(first_day, _last_day(first_day)), figures)


def _last_day(first_day: date) -> date:
    return first_day.replace(day=monthrange(first_day.year, first_day.month)[1])


def _on(first_day: date, last_day: date) -> str:
    return f"kpi_date between {date_literal(first_day)} and {date_literal(last_day)}"
