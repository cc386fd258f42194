"""xo-data accept: shows what is held back, then loads it."""

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, feed_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, say
from xo_data_dagster.decisions.accept import accept_holds, find_holds
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data accept --client wbp --feed qa")
@client_option
@feed_option
@click.option("--file", metavar="NAME", help="Only the held report with this in its name.")
@yes_option
def accept(code: str, name: str, file: str | None, yes: bool) -> None:
    home = load_home()
    serve_if_simulated(home.root)
    tenant = Tenant.of(home, code)
    feed = tenant.feed(name)
    holds = find_holds(tenant, feed, file)
    say("\n".join(holds.values()))
    confirm("Load it as it is?", yes)
    if still_held := accept_holds(tenant, feed, holds):
        say(f"Still held back: {still_held}")
    build_from_landing(home, code)
