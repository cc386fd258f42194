"""xo-data batches: what has landed."""

from collections.abc import Iterator
from typing import Any
from zoneinfo import ZoneInfo

import click

from xo_data_dagster.cli.options import client_option, load_home
from xo_data_dagster.cli.terminal import print_table
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant

COLUMNS = ["Feed", "Batch", "Landed", "Rows", "State", "From"]


@click.command(epilog="Example: xo-data batches --client wbp --feed qa")
@client_option
@click.option("--feed", type=str.lower, metavar="NAME", help="By default, every feed.")
def batches(code: str, feed: str | None) -> None:
    tenant = Tenant.of(load_home(), code)
    feeds = [tenant.landed_feed(feed)] if feed else tenant.source_feeds
    print_table(COLUMNS, (row for each in feeds for row in batch_rows(tenant, each)))


def batch_rows(tenant: Tenant, feed: Feed) -> Iterator[list[Any]]:
    landing = tenant.landing(feed)
    withdrawn = landing.withdrawn_manifests()
    for batch in sorted([*landing.manifests(), *withdrawn], key=lambda batch: batch.batch_id):
        landed_at = f"{batch.read_at.astimezone(ZoneInfo(tenant.timezone)):%Y-%m-%d %H:%M}"
        state = "withdrawn" if batch in withdrawn else "accepted" if batch.accepted else ""
        origin = " to ".join(map(str, batch.window)) if batch.window else ", ".join(part.source for part in batch.parts)
        yield [feed.name, batch.batch_id, landed_at, batch.rows, state, origin]
