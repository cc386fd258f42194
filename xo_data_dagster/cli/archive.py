"""xo-data archive: shows what freezing a sheet's older rows will change, then does it."""

from datetime import datetime

import click

from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import DAY, client_option, feed_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, say
from xo_data_dagster.decisions.archive import plan_archive, plan_undo, require_released
from xo_data_dagster.demo import serve_if_simulated
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data archive --client wbp --feed qa --before 2026-06-01")
@client_option
@feed_option
@click.option("--before", type=DAY, help="The first day that is not archived.")
@click.option("--batch", type=click.IntRange(1), help="The snapshot of the sheet to freeze, if not the usual one.")
@click.option("--undo", is_flag=True, help="Undo this sheet's latest archive instead.")
@yes_option
def archive(code: str, name: str, before: datetime | None, batch: int | None, undo: bool, yes: bool) -> None:
    if undo == bool(before) or (undo and batch):
        raise click.UsageError("Give either --before, with or without --batch, or --undo.")
    home = load_home()
    serve_if_simulated(home.root)
    tenant = Tenant.of(home, code)
    feed = tenant.landed_feed(name) if undo else tenant.feed(name)
    plan = plan_archive(tenant, feed, before.date(), batch) if before else plan_undo(tenant, feed)
    say("\n".join(plan.effects))
    confirm("Archive?" if before else "Undo it?", yes)
    tenant.decisions.add(plan.decision)
    build_from_landing(home, code)
    if before:
        require_released(tenant, feed, before.date())
