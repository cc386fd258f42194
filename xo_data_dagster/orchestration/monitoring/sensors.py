"""The sensors that watch every client: freshness, dead runs, and alerts."""

from collections.abc import Callable
from datetime import UTC, datetime

import dagster as dg
import requests

from xo_data_dagster.alerts.delivery import deliver
from xo_data_dagster.alerts.state import AlertState, Problem
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError, XoDataError
from xo_data_dagster.orchestration.monitoring.freshness import watch_freshness
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.orchestration.monitoring.stored_alerts import editing_alert_state
from xo_data_dagster.orchestration.monitoring.watchdog import end_dead_runs
from xo_data_dagster.readers.secrets import read_secret
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

SETTINGS_CAUSE = "settings"
HEARTBEAT_TIMEOUT_SECONDS = 10
Tick = Callable[[Home, dg.DagsterInstance, Callable[[str], None]], str]


def platform_sensors(home: Home) -> list[dg.SensorDefinition]:
    return [_sensor(home, tick) for tick in (freshness, watchdog, alerts)]


def freshness(home: Home, instance: dg.DagsterInstance, log: Callable[[str], None]) -> str:
    """Notices feeds and Gold that no run has refreshed in time."""
    with editing_alert_state(home, instance) as alert_state:
        read_finished_runs(home, instance, alert_state)
        return "; ".join(f"{code}: {state}" for code, state in read_freshness(home, instance, alert_state).items())


def watchdog(home: Home, instance: dg.DagsterInstance, log: Callable[[str], None]) -> str:
    """Ends runs that were killed or have hung, so that their client can run again."""
    ended = end_dead_runs(home, instance)
    return f"Ended {', '.join(ended)}." if ended else "No run is dead."


def alerts(home: Home, instance: dg.DagsterInstance, log: Callable[[str], None]) -> str:
    """Tells Slack, once, of each failed run, failed check, stale feed and broken file, and of each recovery."""
    with editing_alert_state(home, instance) as alert_state:
        read_mistakes(home, alert_state)
        is_well = not read_finished_runs(home, instance, alert_state) or deliver(home, alert_state, log)
        summary = f"{len(alert_state.open_alerts())} open."
    # Silence also tells the outside monitor when alerts cannot get through.
    if is_well and home.platform.heartbeat_url_env:
        _send_heartbeat(home.platform.heartbeat_url_env, log)
    return summary


def read_freshness(home: Home, instance: dg.DagsterInstance, alert_state: AlertState) -> dict[str, str]:
    now = datetime.now(UTC)
    return {code: watch_freshness(Tenant.of(home, code), instance, alert_state, now) for code in [CORE, *home.clients]}


def read_mistakes(home: Home, alert_state: AlertState) -> None:
    now = datetime.now(UTC)
    for alert in alert_state.open_alerts():
        owner = alert.problem.owner
        is_gone = owner != CORE and owner not in home.clients
        if owner not in home.mistakes and (is_gone or alert.problem.cause == SETTINGS_CAUSE):
            alert.recovered_at = now
    for owner, mistake in home.mistakes.items():
        problem = Problem(
            owner=owner,
            cause=SETTINGS_CAUSE,
            level="error",
            title="its settings cannot be read",
            detail=mistake,
            effect="No client can run." if owner == CORE else "This client does not run. The others do.",
            next_step="Correct the file, then reload the definitions.",
            link="/deployment/locations",
        )
        alert_state.report(problem, now, is_repeat=False)


def _sensor(loaded: Home, tick: Tick) -> dg.SensorDefinition:
    def evaluate(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        # The files are read afresh, since one can break long after the definitions were loaded.
        try:
            home = Home.load(loaded.root)
        except ConfigError as error:
            home = Home(loaded.root, loaded.platform, loaded.clients, {**loaded.mistakes, CORE: str(error)})
        return dg.SkipReason(tick(home, context.instance, context.log.warning))

    return dg.SensorDefinition(
        name=tick.__name__,
        description=tick.__doc__,
        evaluation_fn=evaluate,
        minimum_interval_seconds=loaded.platform.sensor_seconds,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )


def _send_heartbeat(variable: str, log: Callable[[str], None]) -> None:
    try:
        requests.get(read_secret(variable), timeout=HEARTBEAT_TIMEOUT_SECONDS, allow_redirects=False).raise_for_status()
    except (XoDataError, requests.RequestException) as error:
        log(f"The heartbeat in {variable} did not get through ({type(error).__name__}).")
