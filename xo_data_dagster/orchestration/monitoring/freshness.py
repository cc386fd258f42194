"""Whether each feed, and Gold, has been refreshed in time, and if not, whether anything has tried.

The third way to go stale, a source that is read but has nothing new, is the source_is_active check.
"""

from datetime import UTC, datetime, timedelta

import dagster as dg

from xo_data_dagster.alerts.state import AlertState, Problem
from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.orchestration.assets.specs import bronze_key, gold_key
from xo_data_dagster.orchestration.tags import CLIENT_TAG, job_name, review_job_name
from xo_data_dagster.tenants.tenant import Tenant

CAUSE = "stale"


def watch_freshness(tenant: Tenant, instance: dg.DagsterInstance, alert_state: AlertState, now: datetime) -> str:
    """Opens or ends the tenant's one staleness alert, and says how things stand."""
    late = _late(tenant, instance, alert_state.watched_since.setdefault(tenant.code, now), now)
    if not late:
        alert_state.recover(tenant.code, CAUSE, now, None)
        return "fresh"
    lately = dg.RunsFilter(
        tags={CLIENT_TAG: tenant.code},
        statuses=[dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE],
        updated_after=now - timedelta(hours=tenant.freshness.max_hours),
    )
    refreshes = [run for run in instance.get_runs(lately, limit=20) if run.job_name != review_job_name(tenant.code)]
    has_failed = any(run.status == dg.DagsterRunStatus.FAILURE for run in refreshes[:1])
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


def _late(
    tenant: Tenant, instance: dg.DagsterInstance, watched_since: datetime, now: datetime
) -> dict[str, datetime | None]:
    """What is late, and when each was last refreshed."""
    watched = {feed.name: bronze_key(tenant, feed) for feed in tenant.sources}
    if tenant.client:
        if tenant.client.start_date > tenant.today:
            return {}
        watched[GOLD] = gold_key(tenant)
    materializations = instance.get_latest_materialization_events(watched.values())
    late = {}
    for name, key in watched.items():
        # Gold that a run found up to date is observed instead.
        observations = instance.fetch_observations(key, 1).records if name == GOLD else []
        times = [event.timestamp for event in [materializations.get(key), *observations] if event]
        refreshed_at = datetime.fromtimestamp(max(times), UTC) if times else None
        due_at = (refreshed_at or watched_since) + timedelta(hours=tenant.freshness.hours_for(name))
        if now > due_at:
            late[name] = refreshed_at
    return late
