"""xo-data close: marks a month as invoiced."""

from datetime import datetime

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm
from xo_data_dagster.decisions.close import close_month, doubts_about_closing
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data close --client wbp --month 2026-03")
@client_option
@click.option("--month", type=click.DateTime(["%Y-%m"]), required=True)
@click.option("--again", is_flag=True, help="Replace an earlier closing of this month.")
@yes_option
def close(code: str, month: datetime, again: bool, yes: bool) -> None:
    home = load_home()
    home.client(code)
    tenant = Tenant.of(home, code)
    if doubts := doubts_about_closing(tenant, month.date(), again):
        click.echo("\n".join(doubts), err=True)
        confirm(f"Close {month:%Y-%m} on these figures all the same?", yes)
    close_month(tenant, month.date())
    click.echo(f"{month:%Y-%m} is closed on the figures that are published now.")
    build_from_landing(home, code)
