"""xo-data rebuild: a new database from landing."""

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home


@click.command(epilog="Example: xo-data rebuild --client wbp")
@client_option
@click.option("--discard", is_flag=True, help="Even if the old one cannot be read, or holds what landing has lost.")
def rebuild(code: str, discard: bool) -> None:
    build_from_landing(load_home(), code, "discard" if discard else "rebuild")
