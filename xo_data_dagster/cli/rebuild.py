"""xo-data rebuild: a new database from landing."""

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data rebuild --client wbp")
@client_option
@click.option("--discard", is_flag=True, help="Even if the old one cannot be read, or holds what landing has lost.")
def rebuild(code: str, discard: bool) -> None:
    home = load_home()
    build_from_landing(home, code, "discard" if discard else "rebuild")
    for path in Tenant.of(home, code).warehouse.set_aside(code):
        click.echo(
            f"\n{path} could not be read, so any table that you made in it is not in the new database. "
            "Delete that file once you need nothing from it: `xo-data erase` cannot reach it."
        )
