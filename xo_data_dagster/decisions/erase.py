"""Finds what erasing a customer would change."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from urllib.parse import quote

from xo_data_dagster.decisions.shared_links import DoubtfulRow, settle
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers import links
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.run.erasure import changed_rows, searchable_batches
from xo_data_dagster.run.extract.customer_ids import ID, LINKED, ids_in, is_id, related_in_log
from xo_data_dagster.run.extract.erased import ERASED_PREFIX, link_mark, pseudonym
from xo_data_dagster.tenants.tenant import Tenant

CUSTOMER_ROLES = (Role.CUSTOMER_ID, Role.MERGED_CUSTOMER_ID, Role.AUTHOR_ID)
# A vendor's ids are looked for in every cell, so one like this would match scores and durations.
FIGURE = re.compile(r"[\d.]{1,7}")
# And a short one from a link, which anyone may have typed, would match words.
LONG_ID = re.compile(r"[\w-]{8,}")
# As a survey tool makes them. A bare number may be a phone's, or another sheet's id.
RESPONSE_ID = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w-]{10,}")
# A log's id that no sheet holds by chance: an email, or ten characters with a digit, unlike "Unavailable".
UNMISTAKABLE = re.compile(r".+@.+\..+|(?=.*\d).{10,}")

# A ticket with no digit that another customer has too, such as "no ticket", is a note and not an id.
WORDS = re.compile(r"\D+")


@dataclass(frozen=True)
class ErasurePlan:
    erasure: Erasure
    # The one asked for, and those merged with it.
    customer_ids: list[str]
    rows_by_feed: Counter[str]
    # Customers of logs who have the same id, as Gold shows them. They are left alone.
    namesakes: list[str]
    # Sheets' rows whose link may be to their conversation or to another.
    doubtful_rows: list[DoubtfulRow]
    # For each of the user's tables that has such rows, the headers of the cells that they lose.
    undeclared: dict[str, list[str]]


@dataclass
class _Customer:
    log: str | None
    ids: set[str] = field(default_factory=set)
    related_ids: set[str] = field(default_factory=set)
    # In a log: as Gold shows them.
    conversations: set[str] = field(default_factory=set)
    # That of the erasure whose pseudonym their rows have already.
    salt: str | None = None

    @property
    def shown(self) -> list[str]:
        return sorted(f"{self.log}:{found}" if self.log else found for found in self.ids)


def plan_erasure(tenant: Tenant, customer_id: str, with_doubtful: bool = False) -> ErasurePlan:
    """The id is as Gold shows it, or, where only one log has it, as that log types it."""
    logs = {feed.name: feed for feed in tenant.source_feeds if feed.is_log and feed.names_with(Role.CUSTOMER_ID)}
    prefix, _, bare_id = customer_id.partition(":")
    found = [_of_log(tenant, logs[prefix], bare_id)] if prefix in logs else []
    if not any(found):
        if not (logs or _could_be_vendors(customer_id)):
            raise XoDataError(
                f"That is not a customer's id. Give what follows {links.marker('customer')} in their link."
            )
        of_logs = [_of_log(tenant, log, customer_id) for log in logs.values()]
        found = [_of_vendors(tenant, customer_id, is_in_a_log=any(of_logs)), *of_logs]
    if not any(found):
        raise XoDataError(f"No row of {tenant.code} names that customer. Check the id; they may be erased already.")
    customer, *others = [each for each in found if each and not each.salt] or filter(None, found)
    namesakes = [f"{other.log}:{customer_id}" for other in others]
    if customer.log and others:
        choices = " or ".join([f"{customer.log}:{customer_id}", *namesakes])
        raise XoDataError(f"Several logs have a customer with that id. Say which: {choices}.")
    salt = customer.salt or _clients_salt(tenant)
    erasure = Erasure(
        kind="erasure",
        salt=salt,
        pseudonyms=sorted(pseudonym(salt, each) for each in customer.ids),
        id_lengths=sorted({len(each) for each in customer.ids}),
        related_ids=sorted(customer.related_ids),
        log=customer.log,
    )
    doubtful: list[DoubtfulRow] = []
    if customer.log:
        erasure, doubtful = _reaching_sheets(tenant, erasure, customer, with_doubtful)
    rows_by_feed, undeclared = Counter[str](), {}
    for feed in tenant.source_feeds:
        for batch in searchable_batches(tenant, feed):
            rows_by_feed[feed.name] += (changed := sum(changed_rows(tenant, feed, batch, [erasure])))
            if feed.is_open and changed and (headers := _unread_headers(batch[1])):
                undeclared[feed.name] = headers
    return ErasurePlan(erasure, customer.shown, +rows_by_feed, namesakes, doubtful, undeclared)


def _unread_headers(readings: Iterable[Reading]) -> list[str]:
    unread = (header for each in readings for at, header in enumerate(each.headers) if at not in each.read_positions)
    return list(dict.fromkeys(filter(str.strip, unread)))


def _clients_salt(tenant: Tenant) -> str:
    """Every id that is ever read is hashed once for each salt, so a new erasure takes that of the first."""
    return next((erasure.salt for erasure in tenant.decisions.of(Erasure)), None) or secrets.token_hex(16)


def _reaching_sheets(
    tenant: Tenant, erasure: Erasure, customer: _Customer, with_doubtful: bool
) -> tuple[Erasure, list[DoubtfulRow]]:
    """An id that means something else too is not enough to make a sheet's row theirs."""
    linked = {found.removeprefix(LINKED) for found in customer.related_ids if found.startswith(LINKED)}
    sought, own, others = linked | customer.ids, set[str](), set[str]()
    for feed, reading, cells in _rows(tenant, (feed for feed in tenant.source_feeds if not feed.is_snapshot)):
        if feed.is_log and feed.names_with(Role.RELATED_ID):
            link_id, conversation = _conversation(feed, reading, cells)
            (own if conversation in customer.conversations else others).update(sought & {link_id})
        else:
            others |= sought & {reading.typed(column.name, cells) for column in feed.columns if column.type == "text"}
    # A link to a conversation must stay as it is, or its score would count elsewhere.
    long_ids = filter(UNMISTAKABLE.fullmatch, customer.ids - own - others)
    spellings = {spelt.lower() for found in long_ids for spelt in (found, quote(found, safe=""))}
    certain = erasure.model_copy(
        update={
            "related_ids": sorted(customer.related_ids - {LINKED + found for found in others}),
            "long_ids": {pseudonym(erasure.salt, spelt): len(spelt) for spelt in spellings},
        }
    )
    settled, doubtful = settle(tenant, certain, linked & others, customer.conversations)
    if with_doubtful:
        settled |= {link_mark(erasure, row.link, row.agent) for row in doubtful}
    return certain.model_copy(update={"settled_links": sorted(settled)}), doubtful


def _conversation(log: Feed, reading: Reading, cells: list[str]) -> tuple[str, str]:
    """The id by which a sheet links to a row's conversation, and the one that Gold shows."""
    contact, ticket = log.names_with(Role.RELATED_ID)
    if is_id(found := reading.value(ticket, cells)):
        return found, f"{log.name}:{found}"
    found = reading.value(contact, cells)
    return found, f"{log.name}:{'contact:' if reading.has(ticket) else ''}{found}"


def _could_be_vendors(customer_id: str) -> bool:
    return bool(ID.fullmatch(customer_id)) and not (FIGURE.fullmatch(customer_id) or ERASED_PREFIX in customer_id)


def _of_vendors(tenant: Tenant, customer_id: str, is_in_a_log: bool) -> _Customer | None:
    """A user's table does not say whose ids it has, so one that a log has too is taken for the log's."""
    if not _could_be_vendors(customer_id):
        return None
    feeds = [feed for feed in tenant.source_feeds if not feed.is_log]
    ids, related, is_customer = _merged_with(tenant, feeds, customer_id), set(), False
    for feed, reading, cells in _rows(tenant, feeds):
        if any(found in cell for found in ids for cell in cells):
            linked = [reading.typed(column.name, cells) for column in feed.columns if column.kind == "link"]
            # The brand's own profile is an author too, and no customer.
            customers = _typed(feed, reading, cells, *CUSTOMER_ROLES) - _typed(feed, reading, cells, Role.BRAND_ID)
            if ids & (customers | ids_in(_in_links(linked, "customer"))):
                is_customer |= not (feed.is_open and is_in_a_log)
                related |= _typed(feed, reading, cells, Role.RELATED_ID)
                in_links = map(LONG_ID.match, [*_in_links(linked, "conversation"), *_in_links(linked, "item")])
                related |= {match[0] for match in in_links if match}
                related |= {own for own in _record_ids(feed, reading, cells) if not any(each in own for each in ids)}
    related = {found for found in related - ids if not FIGURE.fullmatch(found)}
    return _Customer(None, ids, related) if is_customer else None


def _record_ids(feed: Feed, reading: Reading, cells: list[str]) -> Iterator[str]:
    """An adjustment may name a response by its id alone, and quote it."""
    typed = (reading.typed(column.name, cells) for column in feed.columns if column.is_opt_in)
    return filter(RESPONSE_ID.fullmatch, typed if feed.names_with(Role.CUSTOMERS_TEXT) else ())


def _of_log(tenant: Tenant, log: Feed, customer_id: str) -> _Customer | None:
    """With every spelling to which `values` gives the same meaning, and the rows in which they are erased already."""
    [column], customer = log.names_with(Role.CUSTOMER_ID), _Customer(log.name)
    spellings = {(each.typed(column, cells), each.value(column, cells)) for _, each, cells in _rows(tenant, [log])}
    meant = {value for typed, value in spellings if customer_id in (typed, value) and ERASED_PREFIX not in value} - {""}
    customer.ids = meant | {typed for typed, value in spellings if value in meant and typed} or {customer_id}
    salts = {
        name: earlier.salt
        for earlier in tenant.decisions.of(Erasure)
        if pseudonym(earlier.salt, customer_id) in earlier.pseudonyms
        for name in earlier.pseudonyms
    }
    shared_words = set[str]()
    for _, reading, cells in _rows(tenant, [log]):
        salt = next((salts[cells[at]] for at in reading.places.get(column, ()) if cells[at] in salts), None)
        if salt or reading.value(column, cells) in meant:
            customer.salt = customer.salt or salt
            customer.related_ids.update(related_in_log(log, reading, cells))
            customer.conversations.add(_conversation(log, reading, cells)[1])
        elif is_id(reading.value(column, cells)):
            shared_words.update(filter(WORDS.fullmatch, related_in_log(log, reading, cells)))
    customer.related_ids -= shared_words
    return customer if customer.conversations else None


def _typed(feed: Feed, reading: Reading, cells: list[str], *roles: Role) -> set[str]:
    return set(filter(is_id, (reading.typed(name, cells) for name in feed.names_with(*roles))))


def _in_links(cells: Iterable[str], kind: str) -> list[str]:
    return re.findall(f"{links.marker(kind)}({links.ID_PATTERN})", " ".join(cells))


def _rows(tenant: Tenant, feeds: Iterable[Feed]) -> Iterator[tuple[Feed, Reading, list[str]]]:
    for feed in feeds:
        for manifest, readings in searchable_batches(tenant, feed):
            for number, reading in enumerate(readings, start=1):
                yield from ((feed, reading, cells) for _, cells in tenant.landing(feed).rows(manifest, number))


def _merged_with(tenant: Tenant, feeds: Iterable[Feed], customer_id: str) -> set[str]:
    merges = [
        absorbed | _typed(feed, reading, cells, Role.CUSTOMER_ID)
        for feed, reading, cells in _rows(tenant, (feed for feed in feeds if feed.names_with(Role.MERGED_CUSTOMER_ID)))
        if (absorbed := _typed(feed, reading, cells, Role.MERGED_CUSTOMER_ID))
    ]
    ids = {customer_id}
    while joining := [merge for merge in merges if merge & ids and merge - ids]:
        ids = ids.union(*joining)
    return {found for found in ids if not found.startswith(ERASED_PREFIX)}
