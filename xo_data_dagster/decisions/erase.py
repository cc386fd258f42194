"""Finds what erasing a customer would change."""

import re
import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.run.erasure import changed_rows, searchable_batches
from xo_data_dagster.run.extract.pseudonyms import ERASED_PREFIX, ID, ids_in, pseudonym
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS

CUSTOMER_COLUMNS = ("customer_id", "merged_customer_id", "from_guid")
LINK_COLUMNS = ("link", "interaction_id")
RELATED_COLUMNS = ("conversation_id", "merged_conversation_id", "contact_session_id")
RELATED_IN_LINK = re.compile(r"/(?:conversation|item)/([\w-]{8,})")
# Ids are looked for in every cell, so one like this would match scores and durations.
FIGURE = re.compile(r"[\d.]{1,7}")


@dataclass(frozen=True)
class ErasurePlan:
    erasure: Erasure
    # The one asked for, and those merged with it.
    customer_ids: list[str]
    rows_by_feed: Counter[str]


def plan_erasure(tenant: Tenant, customer_id: str) -> ErasurePlan:
    if not ID.fullmatch(customer_id) or FIGURE.fullmatch(customer_id) or customer_id.startswith(ERASED_PREFIX):
        raise XoDataError("That is not a customer's id. Give what follows /customer/ in their Gladly link.")
    ids = _merged_with(tenant, customer_id)
    related: set[str] = set()
    is_customer = False
    for positions, cells in _rows(tenant):
        if any(found in cell for found in ids for cell in cells):
            named = {name: cells[at].strip() for name, at in positions.items()}
            links = ids_in(named.get(name, "").partition("/customer/")[2].split("/")[0] for name in LINK_COLUMNS)
            # The brand's own profile is an author too, and no customer.
            customers = {named.get(name) for name in CUSTOMER_COLUMNS} - {named.get("profile_guid")}
            if ids & (customers | links):
                is_customer = True
                related |= {named[name] for name in RELATED_COLUMNS if named.get(name)}
                related.update(*(RELATED_IN_LINK.findall(named.get(name, "")) for name in LINK_COLUMNS))
    if not is_customer:
        raise XoDataError(f"No row of {tenant.code} names that customer. Check the id; they may be erased already.")
    salt = secrets.token_hex(16)
    erasure = Erasure(
        kind="erasure",
        salt=salt,
        pseudonyms=sorted(pseudonym(salt, found) for found in ids),
        id_lengths=sorted({len(found) for found in ids}),
        related_ids=sorted(found for found in related - ids if not FIGURE.fullmatch(found)),
    )
    rows_by_feed = Counter[str]()
    for feed in CLIENT_FEEDS:
        for manifest, places in searchable_batches(tenant, feed):
            rows_by_feed[feed.name] += sum(changed_rows(tenant.landing(feed), manifest, places, [erasure]))
    return ErasurePlan(erasure, sorted(ids), +rows_by_feed)


def _rows(tenant: Tenant, having: str | None = None) -> Iterator[tuple[Mapping[str, int], list[str]]]:
    """Of every feed, since one that is no longer configured still has its batches."""
    for feed in CLIENT_FEEDS:
        if having in (None, *(column.name for column in feed.columns)):
            for manifest, positions in searchable_batches(tenant, feed):
                for number, places in enumerate(positions, start=1):
                    yield from ((places, cells) for _, cells in tenant.landing(feed).rows(manifest, number))


def _merged_with(tenant: Tenant, customer_id: str) -> set[str]:
    merges = [
        {cells[positions["customer_id"]].strip(), absorbed} - {""}
        for positions, cells in _rows(tenant, having="merged_customer_id")
        if (absorbed := cells[positions["merged_customer_id"]].strip())
    ]
    ids = {customer_id}
    while joining := [merge for merge in merges if merge & ids and merge - ids]:
        ids = ids.union(*joining)
    return {found for found in ids if not found.startswith(ERASED_PREFIX)}
