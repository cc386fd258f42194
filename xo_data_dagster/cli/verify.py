"""xo-data verify: proves a Snowflake account."""

import click

from xo_data_dagster.cli.options import load_home
from xo_data_dagster.demo.verification import verify_account


@click.command(epilog="Example: xo-data verify")
def verify() -> None:
    verify_account(load_home(), click.echo)
    click.echo("Verified.")
