"""Giving up the whole history of a feed that the client no longer has. It stays in landing, as evidence."""

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import Withdrawal
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant


def batches_to_give_up(tenant: Tenant, feed: Feed) -> list[int]:
    if feed not in tenant.source_feeds or tenant.client is None:
        raise XoDataError(f"Only a client's own sources can be given up, and {feed.name} is not one.")
    if feed in tenant.sources or feed in tenant.tables:
        raise XoDataError(
            f"{feed.name} is still in clients/{tenant.code}.yaml, so the next run would read it again. "
            "Remove it there first."
        )
    standing = sorted(set(tenant.landing(feed).batch_ids()) - tenant.decisions.withdrawn(feed.name))
    if not standing:
        raise XoDataError(f"Every batch of {feed.name} is withdrawn already.")
    return standing


def give_up(tenant: Tenant, feed: Feed, reason: str) -> None:
    """Its archives end with it. If it is ever configured again, it starts afresh, even on the same files."""
    with tenant.lock(), tenant.landing(feed).writing():
        batch_ids = batches_to_give_up(tenant, feed)
        tenant.decisions.add(
            Withdrawal(kind="withdrawal", feed=feed.name, batch_ids=batch_ids, is_whole_feed=True, reason=reason)
        )
