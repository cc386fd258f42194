"""Takes an erased customer out of rows, as they land or long after."""

import hmac
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.links import id_in_link
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Row

ERASED_PREFIX = "erased-"
# An id as a cell, a link or JSON holds it.
ID = re.compile(r"[\w-]+(?:[:.][\w-]+)*")
# Different text must stay different, or two responses would become duplicates. Too short to give the text away.
TEXT_DIGITS = 5
LINKED = "link="
SHORTEST_INSIDE, LONGEST_WRAPPING = 12, 40
# Text of some length that is no part of a longer number or address, as ann@x.example is of jo.ann@x.example.
STANDING_ALONE = r"(?<!\w)(?<!\w[.+@'-])(?=(.{%d})(?!\w|[.@-]\w))"


def pseudonym(salt: str, text: str) -> str:
    return ERASED_PREFIX + hmac.new(salt.encode(), text.encode(), "sha256").hexdigest()[:20]


def ids_in(cells: Iterable[str]) -> set[str]:
    return set(ID.findall(" ".join(cells)))


def scrubbed(rows: Iterable[Row], erasures: Sequence[Erasure], feed: Feed, reading: Reading) -> Iterable[Row]:
    """Rows about the customer get a pseudonym, and lose the customer's text and every cell that we do not read.

    A log's ids are its own, and often short numbers, so its customers and a vendor's are never taken for each other.
    """
    for erasure in erasures:
        if erasure.log is None and not feed.is_log:
            rows = _scrub_anywhere(rows, erasure, feed, reading)
        elif erasure.log == feed.name:
            rows = _scrub_log(rows, erasure, feed, reading)
        elif erasure.log and has_link(feed):
            rows = _scrub_linked(rows, erasure, feed, reading)
    return rows


def related_in_log(feed: Feed, reading: Reading, cells: list[str]) -> list[str]:
    """A row's contact and ticket, each with its column, since call 5 is not ticket 5. A sheet links to the last."""
    ids = {name: found for name in feed.names_with(Role.RELATED_ID) if (found := reading.value(name, cells))}
    # An id that is made with the customer's must not be kept.
    theirs = {at for name in feed.names_with(Role.CUSTOMER_ID) for at in reading.places.get(name, ())}
    kept = [name for name in ids if theirs.isdisjoint(reading.places.get(name, ()))]
    linked = [LINKED + ids[name] for name in list(ids)[-1:] if name in kept]
    return [*(f"{name}={ids[name]}" for name in kept), *linked]


def has_link(feed: Feed) -> bool:
    return any(column.kind == "link" for column in feed.columns)


def link_and_agent(sheet: Feed, reading: Reading, cells: list[str]) -> tuple[str, str]:
    link, agent = (next(each.name for each in sheet.columns if each.type == type_) for type_ in ("link", "email"))
    return reading.value(link, cells), reading.value(agent, cells).lower()


def link_mark(erasure: Erasure, link: str, agent: str) -> str:
    return pseudonym(erasure.salt, f"{link}\n{agent}")


def ids_linked(link: str) -> set[str]:
    """A sheet names a log's conversation by its id, or by a URL that ends in it."""
    if id_in_link(link, "customer"):
        return set()
    last_step = re.split("[?#]", link)[0].rstrip("/").rpartition("/")[2]
    # After /tickets/123, the 2 in ?page=2 is no ticket.
    return {link, last_step} if last_step.isdecimal() else {link, last_step, re.split("[/=#]", link)[-1]}


def pieces(word: str, lengths: Collection[int]) -> list[str]:
    """A word, and the ids that could be inside it, as in ID:abc or %2Fabc. Short ones would match by chance."""
    inside = (length for length in lengths if SHORTEST_INSIDE <= length < len(word) <= length + LONGEST_WRAPPING)
    return [word, *(word[at : at + length] for length in inside for at in range(len(word) - length + 1))]


def _scrub_anywhere(rows: Iterable[Row], erasure: Erasure, feed: Feed, reading: Reading) -> Iterator[Row]:
    pseudonyms, marked = set(erasure.pseudonyms), {*erasure.pseudonyms, *erasure.related_ids}
    lengths = {*erasure.id_lengths, *map(len, marked)}

    @lru_cache(maxsize=100_000)
    def renamed(word: str) -> str:
        for piece in pieces(word, erasure.id_lengths):
            if len(piece) in erasure.id_lengths and (name := pseudonym(erasure.salt, piece)) in pseudonyms:
                word = word.replace(piece, name)
        return word

    @lru_cache(maxsize=100_000)
    def is_about_them(word: str) -> bool:
        return renamed(word) != word or not marked.isdisjoint(pieces(word, lengths))

    for number, cells in rows:
        if any(map(is_about_them, ids_in(cells))):
            renamed_cells = [ID.sub(lambda found: renamed(found[0]), cell) for cell in cells]
            cells = _without_words(renamed_cells, erasure, feed, reading)
        yield number, cells


def _scrub_log(rows: Iterable[Row], erasure: Erasure, feed: Feed, reading: Reading) -> Iterator[Row]:
    [customer], related = feed.names_with(Role.CUSTOMER_ID), feed.names_with(Role.RELATED_ID)
    # A part that is also, say, the queue must stay as it is, unless the id has no other.
    shared = {at for name, places in reading.places.items() if name not in (customer, *related) for at in places}
    parts = set(reading.places.get(customer, ()))
    own = parts - shared - {at for at, _ in reading.filters} or parts
    related_ids = {found for found in erasure.related_ids if not found.startswith(LINKED)}

    @lru_cache(maxsize=100_000)
    def is_theirs(text: str) -> bool:
        return len(text) in erasure.id_lengths and pseudonym(erasure.salt, text) in erasure.pseudonyms

    for number, cells in rows:
        meant = reading.value(customer, cells)
        if meant and (is_theirs(meant) or is_theirs(reading.typed(customer, cells))):
            named = [pseudonym(erasure.salt, meant) if at in own else cell for at, cell in enumerate(cells)]
            cells = _without_words(named, erasure, feed, reading)
        # In a ticket or call that several customers share, the others' rows are their own.
        elif not meant and not related_ids.isdisjoint(related_in_log(feed, reading, cells)):
            cells = _without_words(cells, erasure, feed, reading)
        yield number, cells


def _scrub_linked(rows: Iterable[Row], erasure: Erasure, feed: Feed, reading: Reading) -> Iterator[Row]:
    """A sheet's row is a log's customer's by its link, or by their own id if that is long."""
    linked = [found.removeprefix(LINKED) for found in erasure.related_ids if found.startswith(LINKED)]
    related_ids = {*linked, *(f"{erasure.log}:{found}" for found in linked)}
    in_link = {at for column in feed.columns if column.kind == "link" for at in reading.places.get(column.name, ())}
    in_words = {at for name in feed.names_with(Role.CUSTOMERS_TEXT) for at in reading.places.get(name, ())}
    # Figures rest on these, and an agent's address may be a customer's too.
    unsearched = reading.read_positions - in_link - in_words
    patterns = [re.compile(STANDING_ALONE % length) for length in sorted(set(erasure.long_ids.values()), reverse=True)]

    @lru_cache(maxsize=100_000)
    def renamed(cell: str) -> str:
        for pattern in patterns:
            for found in pattern.findall(cell):
                if pseudonym(erasure.salt, found.lower()) in erasure.long_ids:
                    cell = cell.replace(found, pseudonym(erasure.salt, found))
        return cell

    for number, cells in rows:
        link, agent = link_and_agent(feed, reading, cells)
        if (
            not related_ids.isdisjoint(ids_linked(link))
            or (erasure.settled_links and link_mark(erasure, link, agent) in erasure.settled_links)
            or (patterns and any(renamed(cell) != cell for at, cell in enumerate(cells) if at not in unsearched))
        ):
            named = [renamed(cell) if at in in_link else cell for at, cell in enumerate(cells)]
            cells = _without_words(named, erasure, feed, reading)
        yield number, cells


def _without_words(cells: list[str], erasure: Erasure, feed: Feed, reading: Reading) -> list[str]:
    kept = reading.read_positions
    if all(reading.typed(name, cells) in erasure.pseudonyms for name in feed.names_with(Role.AUTHOR_ID)):
        kept = kept.difference(*(reading.places.get(name, ()) for name in feed.names_with(Role.CUSTOMERS_TEXT)))
    return [cell if at in kept else _blanked(erasure, cell) for at, cell in enumerate(cells)]


def _blanked(erasure: Erasure, cell: str) -> str:
    text = cell.strip()
    if not text or (text.startswith(ERASED_PREFIX) and ID.fullmatch(text)):
        return cell
    return pseudonym(erasure.salt, text)[: len(ERASED_PREFIX) + TEXT_DIGITS]
