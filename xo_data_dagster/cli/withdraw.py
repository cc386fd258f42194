"""xo-data withdraw: takes back what has landed."""

from contextlib import suppress

import click

from xo_data_dagster.cli.batches import COLUMNS, batch_rows
from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, feed_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, print_table, say
from xo_data_dagster.decisions import withdraw as withdrawals
from xo_data_dagster.errors import LandingError
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES


@click.command(epilog='Example: xo-data withdraw --client wbp --feed work_sessions --batch 7 --reason "not theirs"')
@client_option
@feed_option
@click.option("--batch", "batch_id", type=int, required=True, help="Its number, from `xo-data batches`.")
@click.option("--reason", default="", help="Kept with the decision.")
@yes_option
def withdraw(code: str, name: str, batch_id: int, reason: str, yes: bool) -> None:
    home = load_home()
    tenant = Tenant.of(home, code)
    feed = FIGURES if name == FIGURES.name else tenant.feed(name)
    withdrawals.require_withdrawable(tenant, feed, batch_id)
    # A damaged manifest cannot be shown, and is as good a reason as any.
    with suppress(LandingError):
        print_table(COLUMNS, (row for row in batch_rows(tenant, feed) if row[1] == batch_id))
    if feed.is_snapshot:
        say("Later snapshots will be landed again under new numbers. Gold mirrors the last, so rows that are still in")
        say("the sheet go on counting until they are taken out of it.")
        if tenant.landing(feed).is_damaged(batch_id):
            say("It is damaged, so those stored as changes to it go with it. The next run reads the sheet afresh.")
    confirm(f"Withdraw batch {batch_id} of {name}, for good?", yes)
    withdrawals.withdraw(tenant, feed, batch_id, reason)
    build_from_landing(home, code)
