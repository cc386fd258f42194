"""xo-data demo: simulate a home, build it, and show what to look at."""

import json
import shlex
import sys
import textwrap

import click

from xo_data_dagster.cli.jobs import run_days
from xo_data_dagster.cli.terminal import print_table
from xo_data_dagster.config.home import DEMO_HOME, HOME_VARIABLE, Home, named_home
from xo_data_dagster.demo import RECORD
from xo_data_dagster.demo.clients import CODES, simulate_clients
from xo_data_dagster.demo.tables import TABLES
from xo_data_dagster.demo.vendors import SLACK_JOURNAL, serve
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.sensors import alerts
from xo_data_dagster.review.writing import write_review
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data demo")
def demo() -> None:
    root = named_home() or DEMO_HOME.resolve()
    if (root / RECORD).exists():
        click.echo(f"Building the simulated home in {root} again. Delete that folder to simulate afresh.")
    elif root.exists() and any(root.iterdir()):
        raise ConfigError(f"{root} is not empty, so the demo left it alone. Set {HOME_VARIABLE} to a new folder.")
    else:
        click.echo(f"Simulating the last four weeks into {root}. None of this data is real.")
        simulate_clients(root)
    serve(root)
    home = Home.load(root)
    for code in CODES:
        click.echo()
        run_days(home, code, None, None)
    _show_alert(home)

    command = shlex.quote(sys.argv[0])
    click.echo(f"\nExplore it:\n  export {HOME_VARIABLE}={shlex.quote(str(root))}\n  {command} status\n  {command} ui")
    for code, title, sql in TABLES:
        click.echo(f"\n{title}\n")
        result = Tenant.of(home, code).warehouse.query(code, sql)
        print_table(result.columns, result.rows)

    click.echo("\nLast week's reviews (simulated data), to open in a browser:")
    for code in reversed(CODES):
        click.echo(f"  {write_review(Tenant.of(home, code)).path}")


def _show_alert(home: Home) -> None:
    """One tick of the alerts sensor, and then what the Slack stand-in says it received."""
    with open_instance(home.root) as instance:
        alerts(home, instance, lambda _: None)
    journal = home.root / SLACK_JOURNAL
    received = map(json.loads, journal.read_text(encoding="utf-8").splitlines()) if journal.exists() else ()
    if inflation := next((message for message in received if "csat_inflation" in message["text"]), None):
        click.echo(f"\nThe Slack stand-in received this in {inflation['channel']} (all alerts: {journal}):\n")
        click.echo(textwrap.indent(inflation["text"], "  | "))
