"""Each client's daily and intraday runs, in its own time zone, and the roster's hourly one."""

from collections.abc import Iterator
from datetime import time, timedelta

import dagster as dg

from xo_data_dagster.orchestration.tags import job_name, window_tags
from xo_data_dagster.readers.source import Window
from xo_data_dagster.tenants.tenant import Tenant

# Shortly before the hour, so that the clients' runs find it fresh. It builds nothing unless the roster has changed.
ROSTER_CRON = "50 * * * *"


def schedules(tenant: Tenant) -> Iterator[dg.ScheduleDefinition]:
    if tenant.client is None:
        yield dg.ScheduleDefinition(
            name="core_hourly",
            job_name=job_name(tenant.code),
            cron_schedule=ROSTER_CRON,
            default_status=dg.DefaultScheduleStatus.RUNNING,
        )
        return
    restated = max((source.lag.final_after.days for source in tenant.sources.values() if source.lag), default=0)
    yield _schedule(tenant, "daily", [tenant.client.schedule.daily], days_back=restated + 1)
    if intraday := set(tenant.client.schedule.intraday) - {tenant.client.schedule.daily}:
        yield _schedule(tenant, "intraday", sorted(intraday), days_back=1)


def _schedule(tenant: Tenant, name: str, times: list[time], days_back: int) -> dg.ScheduleDefinition:
    client = tenant.client
    assert client is not None

    def request_run(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        today = context.scheduled_execution_time.date()
        if today < client.start_date:
            return dg.SkipReason(f"{tenant.code} starts on {client.start_date}.")
        window = Window(max(client.start_date, today - timedelta(days=days_back)), today)
        return dg.RunRequest(tags=window_tags(window, only_missing=True))

    crons = [f"{at.minute} {at.hour} * * *" for at in times]
    return dg.ScheduleDefinition(
        name=f"{tenant.code}_{name}",
        description=f"Reads today and the {days_back} days before, unless they are final.",
        job_name=job_name(tenant.code),
        cron_schedule=crons if len(crons) > 1 else crons[0],
        execution_timezone=client.timezone,
        execution_fn=request_run,
        default_status=dg.DefaultScheduleStatus("RUNNING" if client.schedule.enabled else "STOPPED"),
    )
