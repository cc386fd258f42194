"""Backfills the days that the daily schedule should have dealt with and did not."""

import hashlib
import time
from collections.abc import Collection
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import dagster as dg
from pydantic import BaseModel

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.orchestration.assets.specs import bronze_key
from xo_data_dagster.orchestration.tags import CLIENT_TAG, job_name, owners_of, window_tags
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.days import improvable_days
from xo_data_dagster.tenants.tenant import Tenant

LONGEST_BACKFILL = timedelta(days=31)
RETRY_AFTER_SECONDS = 3600
# For a change that was made to landing by hand, such as a restore.
LOOK_AGAIN_AFTER_SECONDS = 3600
NOTHING_DUE = "Nothing is due."
UNFINISHED = [dg.DagsterRunStatus(status) for status in ("QUEUED", "STARTING", "STARTED", "CANCELING")]


class Memory(BaseModel):
    """The sensor's cursor."""

    tried: dict[date, float] = {}
    # The situation in which landing last showed that nothing was due, and when.
    idle_in: str = ""
    looked_at: float = 0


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
        memory, now, as_of = Memory.model_validate_json(context.cursor or "{}"), time.time(), _last_daily_run(tenant)
        # Days that were just tried wait an hour, so that a lasting fault neither spins nor starves older days.
        tried = {day: at for day, at in memory.tried.items() if now - at < RETRY_AFTER_SECONDS}
        try:
            unbuilt = _unbuilt_days(tenant, context.instance, as_of)
            situation = _situation(tenant, context.instance, as_of, sorted(unbuilt), sorted(tried))
            if situation == memory.idle_in and now - memory.looked_at < LOOK_AGAIN_AFTER_SECONDS:
                return dg.SkipReason(NOTHING_DUE)
            due = (unbuilt | _improvable_days(tenant, as_of)) - set(tried)
        except XoDataError as error:
            return dg.SkipReason(str(error))
        if not due:
            context.update_cursor(Memory(tried=tried, idle_in=situation, looked_at=now).model_dump_json())
            return dg.SkipReason(NOTHING_DUE)
        window = newest_month(due)
        context.update_cursor(Memory(tried=tried | dict.fromkeys(window.days(), now)).model_dump_json())
        return dg.RunRequest(tags=window_tags(window, only_missing=True))

    return catch_up


def overdue_days(tenant: Tenant, instance: dg.DagsterInstance, as_of: datetime) -> set[date]:
    return _unbuilt_days(tenant, instance, as_of) | _improvable_days(tenant, as_of)


def _unbuilt_days(tenant: Tenant, instance: dg.DagsterInstance, as_of: datetime) -> set[date]:
    """Those that no run has carried through to Gold."""
    days = _days_until(tenant, as_of)
    # Asking Snowflake on every tick would keep its compute awake.
    is_built = tenant.home.platform.warehouse is not None or tenant.warehouse.exists(tenant.code)
    unbuilt = set() if is_built else set(days[-1:])
    for feed in tenant.sources:
        if feed.time_anchor:
            marked = instance.get_materialized_partitions(bronze_key(tenant, feed))
            # A run reads all of a folder, so asking again would not bring the days that its files lack.
            if tenant.sources[feed].lag or not marked:
                unbuilt |= {day for day in days if str(day) not in marked}
    return unbuilt


def _improvable_days(tenant: Tenant, as_of: datetime) -> set[date]:
    """Those that a run at that time would have improved. This reads landing, and S3 charges for each listing."""
    days, feeds = _days_until(tenant, as_of), [feed for feed in tenant.sources if feed.time_anchor]
    return {day for feed in feeds for day in improvable_days(tenant, feed, days, as_of)}


def _days_until(tenant: Tenant, as_of: datetime) -> list[date]:
    assert tenant.client is not None
    return Window(tenant.client.start_date, as_of.astimezone(ZoneInfo(tenant.timezone)).date()).days()


def _situation(tenant: Tenant, instance: dg.DagsterInstance, *circumstances: object) -> str:
    """A digest of what can make a day due. Every command that changes landing's batches ends in a run."""
    assert tenant.client is not None
    runs = instance.get_run_ids(dg.RunsFilter(tags={CLIENT_TAG: tenant.code}), limit=1)
    settings = tenant.client.model_dump_json(), tenant.home.platform.landing
    return hashlib.sha256(repr([runs, settings, circumstances]).encode()).hexdigest()


def newest_month(days: Collection[date]) -> Window:
    newest = max(days)
    return Window(min(day for day in days if newest - day < LONGEST_BACKFILL), newest)


def _last_daily_run(tenant: Tenant) -> datetime:
    assert tenant.client is not None
    now = datetime.now(ZoneInfo(tenant.timezone))
    today = datetime.combine(now.date(), tenant.client.schedule.daily, now.tzinfo)
    return today if today <= now else today - timedelta(days=1)
