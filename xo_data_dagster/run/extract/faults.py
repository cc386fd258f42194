"""Which sheets and folders were at fault when last read. Gold cannot tell, since nothing of theirs landed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.holds import standing_hold
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE


@contextmanager
def noting_fault(tenant: Tenant, feed: Feed) -> Iterator[None]:
    marker = _marker(tenant, feed)
    try:
        yield
    except SourceError:
        # A day that an API did not give shows as incomplete.
        if not tenant.sources[feed].lag:
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        raise
    marker.unlink(missing_ok=True)


def fault_notice(tenant: Tenant) -> str | None:
    """For a client, whose figures rest on the roster too. It names no file or person, so the client may read it."""
    tenants = (tenant, Tenant.of(tenant.home, CORE))
    faulty = [feed.name.replace("_", " ") for each in tenants for feed in each.sources if _marker(each, feed).exists()]
    if hold := standing_hold(tenant):
        faulty += [name.replace("_", " ") for name in hold.sheets] or ["every source"]
    if not faulty:
        return None
    names = ", ".join(dict.fromkeys(faulty))
    return f"These figures lack the latest data from: {names}. It is held back, or could not be read."


def _marker(tenant: Tenant, feed: Feed) -> Path:
    return tenant.home.state / "faults" / f"{tenant.code}.{feed.name}"
