"""The agents that the roster gives to a client and to others, and the inboxes in the client's glossary."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing import snapshots
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Row
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.roster_names import codes_by_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import INBOX_GLOSSARY, ROSTER
from xo_data_dagster.warehouse.interface import CORE
from xo_data_dagster.warehouse.roster_match import RosterClients, values_in

# A vendor names an agent by their account. A log may use any of these.
ROSTER_NAMES = ("agent_id", "email", "other_emails", "eid", "full_name")
# It starts only where a word does, or a long cell would take quadratic time.
EMAIL = re.compile(r"(?<![^\s<>(),;\"])[^\s<>(),;\"@]++@[^\s<>(),;\"]+")
# A stand-in for an agent, which any client's file or roster row may have.
NOBODY = re.compile(r"#\S*[!?]|#error|#?n[./]?[ad]\.?|tb[acd]|null|none|unknown|pending|\W*")


@dataclass(frozen=True)
class KnownNames:
    own_agents: set[str]
    # Not those who are on this client's roster too.
    others_agents: set[str]
    # Those of our own whom no row gives to another client, at any date.
    only_ours: set[str]
    inboxes: set[str]


def known_names(tenant: Tenant, feed: Feed) -> KnownNames:
    clients = RosterClients(codes_by_name(tenant.home))
    named_in = cache(clients.named_in)
    own, others = set[str](), set[str]()
    for row in _sheet(Tenant.of(tenant.home, CORE), ROSTER):
        names = plain(value for name in ROSTER_NAMES[: None if feed.is_log else 1] for value in values_in(row[name]))
        is_ours = tenant.code in named_in(row["client"])
        if is_ours:
            own |= names
        if row["client"] and not (is_ours and clients.is_one(row["client"])):
            others |= names
    inboxes = plain(row["inbox_id"] for row in _sheet(tenant, INBOX_GLOSSARY))
    return KnownNames(own, others - own, own - others, inboxes)


def plain(names: Iterable[str]) -> set[str]:
    """An email beside a name stands for both."""
    tidied = {" ".join((EMAIL.findall(name) or [name])[0].lower().split()) for name in names}
    return {name for name in tidied if not NOBODY.fullmatch(name)}


def _sheet(tenant: Tenant, feed: Feed) -> Iterator[dict[str, str]]:
    for reading, rows in _tables(tenant, feed):
        for number, cells in rows:
            if reading.counts(number, cells):
                yield {column.name: reading.value(column.name, cells) for column in feed.columns}


def _tables(tenant: Tenant, feed: Feed) -> Iterator[tuple[Reading, Iterable[Row]]]:
    """As it last landed. Before its first run, as that run will find it, which also reports any fault."""
    landing = tenant.landing(feed)
    if manifests := landing.manifests():
        rows = snapshots.rows_of(landing, manifests)
        yield from ((reading_as_landed(part), rows[part.source]) for part in manifests[-1].parts)
    elif feed in tenant.sources:
        with suppress(XoDataError):
            yield from ((Reading.of(table), list(table.rows)) for table in tenant.sources[feed].read(None, ()))
