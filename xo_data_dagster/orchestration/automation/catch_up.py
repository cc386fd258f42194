"""Backfills the days that the daily schedule should have dealt with and did not."""

import json
import time
from collections.abc import Collection
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import dagster as dg

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.assets.specs import bronze_key
from xo_data_dagster.orchestration.tags import job_name, owners_of, window_tags
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.days import improvable_days
from xo_data_dagster.tenants.tenant import Tenant

LONGEST_BACKFILL = timedelta(days=31)
RETRY_AFTER_SECONDS = 3600
UNFINISHED = [dg.DagsterRunStatus(status) for status in ("QUEUED", "STARTING", "STARTED", "CANCELING")]


def catch_up_sensor(home: Home, code: str) -> dg.SensorDefinition:
    schedule = home.client(code).schedule

    @dg.sensor(
        name=f"{code}_catch_up",
        description="Backfills days that are missing or not yet final: the newest first, a month at most to a run.",
        job_name=job_name(code),
        minimum_interval_seconds=home.platform.sensor_seconds,
        default_status=dg.DefaultSensorStatus("RUNNING" if schedule.enabled and schedule.catch_up else "STOPPED"),
    )
    def catch_up(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        # One for each tick, since it holds on to the manifests that it reads.
        tenant = Tenant.of(home, code)
        if any(code in owners_of(run) for run in context.instance.get_runs(dg.RunsFilter(statuses=UNFINISHED))):
            return dg.SkipReason("A run is under way.")
        # Days that were just tried wait an hour, so that a lasting fault neither spins nor starves older days.
        tried = {
            day: at for day, at in json.loads(context.cursor or "{}").items() if time.time() - at < RETRY_AFTER_SECONDS
        }
        try:
            due = [
                day for day in overdue_days(tenant, context.instance, _last_daily_run(tenant)) if str(day) not in tried
            ]
        except XoDataError as error:
            return dg.SkipReason(str(error))
        if not due:
            return dg.SkipReason("Nothing is due.")
        window = newest_month(due)
        context.update_cursor(json.dumps(tried | dict.fromkeys(map(str, window.days()), time.time())))
        return dg.RunRequest(tags=window_tags(window, only_missing=True))

    return catch_up


def overdue_days(tenant: Tenant, instance: dg.DagsterInstance, as_of: datetime) -> set[date]:
    """Days that a run at that time would have improved, and days that no run has carried through to Gold."""
    assert tenant.client is not None
    days = Window(tenant.client.start_date, as_of.astimezone(ZoneInfo(tenant.timezone)).date()).days()
    # Asking Snowflake on every tick would keep its compute awake.
    is_built = tenant.home.platform.warehouse is not None or tenant.warehouse.exists(tenant.code)
    overdue = set() if is_built else set(days[-1:])
    for feed in tenant.sources:
        if feed.time_anchor:
            marked = instance.get_materialized_partitions(bronze_key(tenant, feed))
            overdue |= {day for day in days if str(day) not in marked} | improvable_days(tenant, feed, days, as_of)
    return overdue


def newest_month(days: Collection[date]) -> Window:
    newest = max(days)
    return Window(min(day for day in days if newest - day < LONGEST_BACKFILL), newest)


def _last_daily_run(tenant: Tenant) -> datetime:
    assert tenant.client is not None
    now = datetime.now(ZoneInfo(tenant.timezone))
    today = datetime.combine(now.date(), tenant.client.schedule.daily, now.tzinfo)
    return today if today <= now else today - timedelta(days=1)
