"""Loading a sheet or report that is held back, as it is."""

from xo_data_dagster.errors import HeldBackError, XoDataError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.one_feed import extract, rehearse
from xo_data_dagster.tenants.tenant import Tenant


def find_holds(tenant: Tenant, feed: Feed, file: str | None) -> dict[str, str]:
    """Why each file is held back, by its checksum."""
    holds = {}
    try:
        if not tenant.sources[feed].lag:
            rehearse(tenant, feed, None)
    except HeldBackError as held:
        holds = {content: why for content, why in held.holds.items() if (file or "") in why.partition(": ")[0]}
    if not holds:
        raise XoDataError(f"Nothing of {feed.name}{f' named {file}' if file else ''} is held back.")
    return holds


def accept_holds(tenant: Tenant, feed: Feed, holds: dict[str, str]) -> str | None:
    """Returns why anything is still held back."""
    try:
        # By its checksum, so that what changes in the meantime is not accepted unseen.
        extract(tenant, feed, None, accepted=holds)
    except HeldBackError as held:
        return str(held)
    return None
