"""xo-data withdraw: takes back what has landed."""

from contextlib import suppress

import click

from xo_data_dagster.cli.batches import COLUMNS, batch_rows
from xo_data_dagster.cli.jobs import build_from_landing
from xo_data_dagster.cli.options import client_option, feed_option, load_home, yes_option
from xo_data_dagster.cli.terminal import confirm, print_table, say
from xo_data_dagster.decisions import withdraw as withdrawals
from xo_data_dagster.decisions.give_up import batches_to_give_up, give_up
from xo_data_dagster.errors import LandingError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES


@click.command(epilog='Example: xo-data withdraw --client wbp --feed work_sessions --batch 7 --reason "not theirs"')
@client_option
@feed_option
@click.option("--batch", "batch_id", type=int, help="Its number, from `xo-data batches`.")
@click.option(
    "--all", "is_all", is_flag=True, help="Give up the whole history of a feed that the client no longer has."
)
@click.option("--reason", default="", help="Kept with the decision.")
@yes_option
def withdraw(code: str, name: str, batch_id: int | None, is_all: bool, reason: str, yes: bool) -> None:
    if is_all == (batch_id is not None):
        raise click.UsageError("Give either --batch or --all.")
    home = load_home()
    tenant = Tenant.of(home, code)
    feed = FIGURES if name == FIGURES.name else tenant.landed_feed(name)
    if batch_id is None:
        _withdraw_all(tenant, feed, reason, yes)
    else:
        _withdraw_one(tenant, feed, batch_id, reason, yes)
    build_from_landing(home, code)


def _withdraw_all(tenant: Tenant, feed: Feed, reason: str, yes: bool) -> None:
    count = len(batches_to_give_up(tenant, feed))
    say(f"Every figure from {feed.name} leaves Gold, with its archives, in closed months too. Batches: {count:,}.")
    confirm(f"Give up the history of {feed.name}, for good?", yes)
    give_up(tenant, feed, reason)


def _withdraw_one(tenant: Tenant, feed: Feed, batch_id: int, reason: str, yes: bool) -> None:
    withdrawals.require_withdrawable(tenant, feed, batch_id)
    # A damaged manifest cannot be shown, and is as good a reason as any.
    with suppress(LandingError):
        print_table(COLUMNS, (row for row in batch_rows(tenant, feed) if row[1] == batch_id))
    if feed.is_snapshot:
        say("Later snapshots will be landed again under new numbers. Gold mirrors the last, so rows that are still in")
        say("the sheet go on counting until they are taken out of it.")
        if tenant.landing(feed).is_damaged(batch_id):
            say("It is damaged, so those stored as changes to it go with it. The next run reads the sheet afresh.")
    confirm(f"Withdraw batch {batch_id} of {feed.name}, for good?", yes)
    withdrawals.withdraw(tenant, feed, batch_id, reason)
