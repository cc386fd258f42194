"""xo-data status: every client on one screen."""

from zoneinfo import ZoneInfo

import click
import dagster as dg

from xo_data_dagster.cli.options import load_home
from xo_data_dagster.cli.terminal import CONTROL_CHARACTERS, print_table
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.orchestration.instance import read_instance
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.orchestration.monitoring.sensors import read_freshness, read_mistakes
from xo_data_dagster.orchestration.monitoring.stored_alerts import read_alert_state
from xo_data_dagster.orchestration.tags import CLIENT_TAG, review_job_name
from xo_data_dagster.review.standing import complete_through
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE


@click.command(epilog="Example: xo-data status")
def status() -> None:
    home = load_home()
    with read_instance(home.root) as instance:
        # Brought up to date in memory alone, so that it is right with the daemon off and sends nothing.
        alert_state = read_alert_state(instance)
        read_mistakes(home, alert_state)
        while not read_finished_runs(home, instance, alert_state):
            pass
        freshness = read_freshness(home, instance, alert_state)
        rows = [
            (
                code,
                _complete_through(home, code),
                _last_run(home, instance, code),
                freshness.get(code, ""),
                len(alert_state.open_alerts(code)),
            )
            for code in [*sorted({*home.clients, *home.mistakes}), CORE]
        ]
        is_watched = any(daemon.healthy for daemon in instance.get_daemon_statuses(["SENSOR"]).values())
    print_table(["Client", "Complete through", "Last run", "Freshness", "Open alerts"], rows)
    if alert_state.open_alerts():
        click.echo()
    for alert in sorted(alert_state.open_alerts(), key=lambda alert: (alert.problem.level, alert.problem.owner)):
        problem, times = alert.problem, f" ({alert.count:,} times)" if alert.count > 1 else ""
        detail = problem.detail.partition("\n")[0][:700].translate(CONTROL_CHARACTERS)
        click.echo(f"{problem.level:<8}{problem.owner}: {problem.title}{times}. {detail}")
    if not is_watched:
        click.echo(
            "\nThe daemon is not running, so nothing is scheduled and no alert is sent.\n"
            "`xo-data ui`, or Compose, starts it."
        )


def _complete_through(home: Home, code: str) -> str:
    if code not in home.clients:
        return ""
    tenant = Tenant.of(home, code)
    try:
        if not tenant.warehouse.exists(code):
            return "not built"
        return str(complete_through(tenant) or "no day yet")
    except (WarehouseError, OSError):
        return "cannot be read"


def _last_run(home: Home, instance: dg.DagsterInstance, code: str) -> str:
    records = instance.get_run_records(dg.RunsFilter(tags={CLIENT_TAG: code}), limit=20)
    records = [record for record in records if record.dagster_run.job_name != review_job_name(code)]
    if not records:
        return "never"
    zone = ZoneInfo(home.clients[code].timezone if code in home.clients else "UTC")
    started, run = records[0].create_timestamp.astimezone(zone), records[0].dagster_run
    return f"{started:%Y-%m-%d %H:%M %Z}, {run.status.value.lower()}"
