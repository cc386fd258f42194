"""xo-data batches and withdraw: what has landed, and taking some of it back."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from zoneinfo import ZoneInfo

from xo_data_dagster.commands.run import build_from_landing
from xo_data_dagster.commands.terminal import confirm, print_table, say
from xo_data_dagster.config.home import Home
from xo_data_dagster.decisions.withdraw import require_withdrawable, withdraw
from xo_data_dagster.errors import LandingError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.journal.feeds import FIGURES

COLUMNS = ["Feed", "Batch", "Landed", "Rows", "State", "From"]


def list_batches(home: Home, code: str, name: str | None) -> None:
    tenant = Tenant.of(home, code)
    print_table(
        COLUMNS, (row for feed in ([tenant.feed(name)] if name else tenant.sources) for row in _rows(tenant, feed))
    )


def withdraw_batch(home: Home, code: str, name: str, batch_id: int, reason: str, is_confirmed: bool) -> None:
    tenant = Tenant.of(home, code)
    feed = FIGURES if name == FIGURES.name else tenant.feed(name)
    require_withdrawable(tenant, feed, batch_id)
    # A damaged manifest cannot be shown, and is as good a reason as any.
    with suppress(LandingError):
        print_table(COLUMNS, (row for row in _rows(tenant, feed) if row[1] == batch_id))
    if feed.is_snapshot:
        say("Later snapshots will be landed again under new numbers. Gold mirrors the last, so rows that are still in")
        say("the sheet go on counting until they are taken out of it.")
        if tenant.landing(feed).is_damaged(batch_id):
            say("It is damaged, so those stored as changes to it go with it. The next run reads the sheet afresh.")
    confirm(f"Withdraw batch {batch_id} of {name}, for good?", is_confirmed)
    withdraw(tenant, feed, batch_id, reason)
    build_from_landing(home, code)


def _rows(tenant: Tenant, feed: Feed) -> Iterator[list[Any]]:
    landing = tenant.landing(feed)
    withdrawn = landing.withdrawn_manifests()
    for batch in sorted([*landing.manifests(), *withdrawn], key=lambda batch: batch.batch_id):
        landed_at = f"{batch.read_at.astimezone(ZoneInfo(tenant.timezone)):%Y-%m-%d %H:%M}"
        state = "withdrawn" if batch in withdrawn else "accepted" if batch.accepted else ""
        origin = " to ".join(map(str, batch.window)) if batch.window else ", ".join(part.source for part in batch.parts)
        yield [feed.name, batch.batch_id, landed_at, batch.rows, state, origin]
