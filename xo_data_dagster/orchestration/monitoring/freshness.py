"""Whether each feed, and Gold, has been refreshed in time, and if not, whether anything has tried.

It goes by the same assets, events and limits as the freshness policies that the UI shows.
The third way to go stale, a source that is read but has nothing new, is the source_is_active check.
"""

from datetime import UTC, datetime, timedelta
from itertools import chain
from operator import attrgetter

import dagster as dg

from xo_data_dagster.alerts.state import AlertState, Problem
from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.orchestration.assets.specs import Specs, bronze_key
from xo_data_dagster.orchestration.tags import CLIENT_TAG, job_name, review_job_name
from xo_data_dagster.tenants.tenant import Tenant

CAUSE = "stale"
# For each feed and for Gold, the last materialization of each of its assets that has one.
Refreshes = dict[str, list[dg.EventLogEntry]]


def watch_freshness(tenant: Tenant, instance: dg.DagsterInstance, alert_state: AlertState, now: datetime) -> str:
    """Opens or ends the tenant's one staleness alert, and says how things stand."""
    refreshes = _refreshes(tenant, instance)
    late = _late(tenant, refreshes, alert_state.watched_since.setdefault(tenant.code, now), now)
    if not late:
        newest = max(chain(*refreshes.values()), key=attrgetter("timestamp"), default=None)
        alert_state.recover(tenant.code, CAUSE, now, newest.run_id if newest else None)
        return "fresh"
    lately = dg.RunsFilter(
        tags={CLIENT_TAG: tenant.code},
        statuses=[dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE],
        updated_after=now - timedelta(hours=tenant.freshness.max_hours),
    )
    runs = [run for run in instance.get_runs(lately, limit=20) if run.job_name != review_job_name(tenant.code)]
    has_failed = any(run.status == dg.DagsterRunStatus.FAILURE for run in runs[:1])
    state = "run failed" if has_failed else "no run"
    # A failure has an alert of its own, which this would only repeat.
    if not (has_failed and any(alert.problem.level == "error" for alert in alert_state.open_alerts(tenant.code))):
        last_refresh = max(filter(None, late.values()), default=None)
        since = f"since {last_refresh:%Y-%m-%d %H:%M} UTC" if last_refresh else "yet"
        problem = Problem(
            owner=tenant.code,
            cause=CAUSE,
            level="error",
            title=f"data is stale ({state})",
            detail=f"No run has refreshed {', '.join(late)} {since}.",
            effect="Reports lack everything after that.",
            next_step="Check that the schedules are on and the queue is moving, or run the client by hand.",
            link=f"/guess/{job_name(tenant.code)}",
        )
        alert_state.report(problem, now, is_repeat=False)
    return f"stale ({state})"


def _refreshes(tenant: Tenant, instance: dg.DagsterInstance) -> Refreshes:
    if tenant.client and tenant.client.start_date > tenant.today:
        return {}
    watched = {feed.name: [bronze_key(tenant, feed)] for feed in tenant.sources}
    if tenant.client:
        # Listing Gold's tables can mean parsing the dbt project, which a home with no Gold is spared.
        has_gold = instance.get_asset_keys(prefix=[tenant.code, GOLD], limit=1)
        watched[GOLD] = [spec.key for spec in Specs(tenant).models if spec.freshness_policy] if has_gold else []
    latest = instance.get_latest_materialization_events([key for keys in watched.values() for key in keys])
    return {name: list(filter(None, map(latest.get, keys))) for name, keys in watched.items()}


def _late(tenant: Tenant, refreshes: Refreshes, watched_since: datetime, now: datetime) -> dict[str, datetime | None]:
    """What is late, and when each was last refreshed. Gold is as old as its stalest table."""
    late = {}
    for name, events in refreshes.items():
        refreshed_at = min((datetime.fromtimestamp(event.timestamp, UTC) for event in events), default=None)
        if now > (refreshed_at or watched_since) + timedelta(hours=tenant.freshness.hours_for(name)):
            late[name] = refreshed_at
    return late
