"""xo-data accept: shows what is held back, then loads it."""

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, say
from xo_data_dagster.decisions import accept as decision
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data accept --client wbp --feed qa")
@client_option
@click.option("--feed", "name", type=str.lower, metavar="NAME", help="Such as qa. Without it, every held loss.")
@click.option("--file", metavar="NAME", help="Only the held report with this in its name.")
@yes_option
def accept(code: str, name: str | None, file: str | None, yes: bool) -> None:
    if file and not name:
        raise click.UsageError("--file needs --feed.")
    home = load_home()
    serve_if_simulated(home.root)
    tenant = Tenant.of(home, code)
    feed = tenant.feed(name) if name else None
    tenant = tenant.reading_tables if feed and feed.is_open else tenant
    held = decision.find_held(tenant, feed, file)
    say(str(held))
    confirm("Publish without them?" if held.losses else "Load it as it is?", yes)
    if still_held := decision.accept(tenant, feed, held):
        say(f"Still held back: {still_held}")
    build_from_landing(home, code)
    decision.require_accepted(tenant, feed, held)
