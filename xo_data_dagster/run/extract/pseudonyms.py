"""Takes erased customers out of rows, as they land or long after."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Row
from xo_data_dagster.row_blocks import BlockedRows, RowBlock, blocks_of
from xo_data_dagster.run.extract.customer_ids import (
    ID,
    has_link,
    ids_linked,
    is_id,
    link_and_agent,
    pieces,
    related_in_log,
    standing_alone,
)
from xo_data_dagster.run.extract.erased import (
    ERASED_PREFIX,
    LogsCustomers,
    erased_customers,
    pseudonym,
)
from xo_data_dagster.run.extract.erased_in_tables import rename_in_table, search_table

# Different text must stay different, or two responses would become duplicates. Too short to give the text away.
TEXT_DIGITS = 5
# Gives the erasures that a row is about, by their place in the list.
Search = Callable[[list[str]], list[int]]


def scrubbed(rows: Iterable[Row], erasures: Sequence[Erasure], feed: Feed, reading: Reading) -> Iterable[Row]:
    """Rows about a customer get a pseudonym, and lose the customer's text and every cell that we do not read.

    A log's ids are its own, and often short numbers, so its customers and a vendor's are never taken for each other.
    """
    of_vendors, of_logs = erased_customers(tuple(erasures))
    in_cells = of_vendors.naming if of_vendors.ids and not feed.is_log else None
    in_row = None
    if feed.is_log and feed.name in of_logs.logs:
        in_row = _search_log(of_logs, feed, reading)
    elif of_logs.logs and (feed.is_open or has_link(feed)):
        in_row = (search_table if feed.is_open else _search_linked)(of_logs, feed, reading)

    def scrub(cells: list[str]) -> list[str]:
        """Earlier erasures come first, so that a row read again comes out as the one that landed."""
        after = -1
        while True:
            naming = in_cells(cells) if in_cells else {}
            later = [at for at in chain(in_row(cells) if in_row else (), *naming.values()) if at > after]
            if not later:
                return cells
            erasure = erasures[after := min(later)]
            if erasure.log is None:
                cells = [_renamed(cell, erasure) if cell in naming else cell for cell in cells]
            elif feed.is_open:
                cells = rename_in_table(cells, erasure, feed, reading)
            else:
                cells = (_rename_in_log if feed.is_log else _rename_in_link)(cells, erasure, feed, reading)
            cells = _without_words(cells, erasure, feed, reading)

    def scrub_block(block: RowBlock) -> RowBlock:
        is_about_one = of_vendors.rows_naming(block) if in_cells else block.holding(())
        if in_row:
            is_about_one |= [bool(in_row(cells)) for _, cells in block.rows()]
        theirs = block.only(is_about_one).rows()
        return block.replacing(is_about_one, [(number, scrub(cells)) for number, cells in theirs])

    return BlockedRows(map(scrub_block, blocks_of(rows))) if in_cells or in_row else rows


def _search_log(erased: LogsCustomers, feed: Feed, reading: Reading) -> Search:
    [customer] = feed.names_with(Role.CUSTOMER_ID)

    def search(cells: list[str]) -> list[int]:
        found: list[int] = []
        if meant := reading.value(customer, cells):
            found += [*erased.by_id(feed.name, meant), *erased.by_id(feed.name, reading.typed(customer, cells))]
        # In a ticket or call that several customers share, the others' rows are their own.
        if not is_id(meant):
            for related in related_in_log(feed, reading, cells):
                found += erased.by_related_id.get((feed.name, related), ())
        return found

    return search


def _search_linked(erased: LogsCustomers, feed: Feed, reading: Reading) -> Search:
    """A sheet's row is a log's customer's by its link, or by their own id if that is long."""
    in_words = {at for name in feed.names_with(Role.CUSTOMERS_TEXT) for at in reading.places.get(name, ())}
    # Figures rest on these, and an agent's address may be a customer's too.
    unsearched = reading.read_positions - _link_positions(feed, reading) - in_words

    def search(cells: list[str]) -> list[int]:
        link, agent = link_and_agent(feed, reading, cells)
        found = [at for linked in ids_linked(link) for at in erased.by_linked_id.get(linked, ())]
        if erased.settled_links and is_id(link):
            found += erased.settled_links.of(f"{link}\n{agent}")
        if erased.long_ids:
            found += (at for place, cell in enumerate(cells) if place not in unsearched for at in erased.in_cell(cell))
        return found

    return search


def _renamed(cell: str, erasure: Erasure) -> str:
    def renamed(found: re.Match[str]) -> str:
        word = found[0]
        for piece in pieces(word, erasure.id_lengths):
            if len(piece) in erasure.id_lengths and (name := pseudonym(erasure.salt, piece)) in erasure.pseudonyms:
                word = word.replace(piece, name)
        return word

    return ID.sub(renamed, cell)


def _rename_in_log(cells: list[str], erasure: Erasure, feed: Feed, reading: Reading) -> list[str]:
    [customer], related = feed.names_with(Role.CUSTOMER_ID), feed.names_with(Role.RELATED_ID)
    meant, typed = reading.value(customer, cells), reading.typed(customer, cells)
    if not meant or all(pseudonym(erasure.salt, spelt) not in erasure.pseudonyms for spelt in (meant, typed)):
        return cells
    # A part that is also, say, the queue must stay as it is, unless the id has no other.
    shared = {at for name, places in reading.places.items() if name not in (customer, *related) for at in places}
    parts = set(reading.places.get(customer, ()))
    own = parts - shared - {at for at, _ in reading.filters} or parts
    return [pseudonym(erasure.salt, meant) if at in own else cell for at, cell in enumerate(cells)]


def _rename_in_link(cells: list[str], erasure: Erasure, feed: Feed, reading: Reading) -> list[str]:
    named = list(cells)
    for at in _link_positions(feed, reading):
        for found in standing_alone(cells[at], set(erasure.long_ids.values())):
            if pseudonym(erasure.salt, found.lower()) in erasure.long_ids:
                named[at] = named[at].replace(found, pseudonym(erasure.salt, found))
    return named


def _link_positions(feed: Feed, reading: Reading) -> set[int]:
    """With a sheet's id, which may be made of a customer's address too."""
    names = [column.name for column in feed.columns if column.kind == "link" or column.is_opt_in]
    return {at for name in names for at in reading.places.get(name, ())}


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
