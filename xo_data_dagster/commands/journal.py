"""xo-data close and reported: the figures as they were once published."""

from calendar import monthrange
from datetime import date

import click

from xo_data_dagster.commands.query import query
from xo_data_dagster.commands.run import build_from_landing
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.load.control import in_utc
from xo_data_dagster.run.publish.journal import REPORTED, record_reported_period
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal

# For each --by: what a row is about, and where its name is.
SUBJECTS = {
    "client": ("'{code}'", "", ""),
    "agent": ("subject_id", ", max(agent_full_name) as name", "left join gold.dim_agent on subject_id = eid"),
    "topic": ("subject_id", ", max(topic_name) as name", "left join gold.dim_topic on subject_id = topic_id"),
}


def close(home: Home, code: str, first_day: date, is_again: bool) -> None:
    home.client(code)
    tenant, month = Tenant.of(home, code), f"{first_day:%Y-%m}"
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
    click.echo(f"{month} is closed on the figures that are published now.")
    complete = f"select count(*) from gold.dim_date where is_complete and {_on(first_day, last_day)}"
    if (days := int(tenant.warehouse.query(code, complete).rows[0][0])) < last_day.day:
        click.echo(f"Data is complete for {days} of its {last_day.day} days.", err=True)
    if notice := fault_notice(tenant):
        click.echo(f"{notice} Once that is mended, close the month with --again.", err=True)
    build_from_landing(home, code)


def reported(home: Home, code: str, day: date, first_day: date, last_day: date, by: str, as_csv: bool) -> None:
    if first_day > last_day:
        raise XoDataError(f"--from {first_day} is after --to {last_day}. Swap them.")
    until = in_utc(Window(day, day).instants(home.client(code).timezone)[1])
    published = f"published_at < cast('{until}' as timestamp)"
    if not Tenant.of(home, code).warehouse.query(code, f"select 1 from {REPORTED} where {published} limit 1").rows:
        raise XoDataError(f"The journal has nothing that {code} had published by {day}. Name a later day with --on.")
    subject, name, join = SUBJECTS[by]
    sql = f"""
        with standing as (
            select * from {REPORTED}
            where
                {_on(first_day, last_day)} and subject_kind = '{"topic" if by == "topic" else "agent"}'
                and {published}
            qualify row_number() over (partition by kpi_date, subject_id, metric order by publication desc) = 1
        )
        select
            {subject.format(code=code)} as subject,
            metric,
            round(case when metric = 'contacts' then sum(total) else sum(total) / sum(record_count) end, 6) as figure,
            sum(record_count) as record_count,
            sum(total) as total{name}
        from standing {join} where record_count > 0 group by 1, 2 order by 1, 2
    """
    query(home, code, sql, as_csv)


def _on(first_day: date, last_day: date) -> str:
    return f"kpi_date between {date_literal(first_day)} and {date_literal(last_day)}"
