"""xo-data close: marks a month as invoiced."""

from datetime import datetime

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home
from xo_data_dagster.decisions.close import close_month
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data close --client wbp --month 2026-03")
@client_option
@click.option("--month", type=click.DateTime(["%Y-%m"]), required=True)
@click.option("--again", is_flag=True, help="Replace an earlier closing of this month.")
def close(code: str, month: datetime, again: bool) -> None:
    home = load_home()
    home.client(code)
    caveats = close_month(Tenant.of(home, code), month.date(), again)
    click.echo(f"{month:%Y-%m} is closed on the figures that are published now.")
    for caveat in caveats:
        click.echo(caveat, err=True)
    build_from_landing(home, code)
