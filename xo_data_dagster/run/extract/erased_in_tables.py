"""How a user's table names a log's customer: in the columns that have those roles, with or without the log's name."""

from collections.abc import Callable

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.run.extract.customer_ids import ids_linked, is_id
from xo_data_dagster.run.extract.erased import LogsCustomers, pseudonym


def search_table(erased: LogsCustomers, feed: Feed, reading: Reading) -> Callable[[list[str]], list[int]]:
    customers, conversations = feed.names_with(Role.CUSTOMER_ID), feed.names_with(Role.RELATED_ID)
    in_words = {at for name in feed.names_with(Role.CUSTOMERS_TEXT) for at in reading.places.get(name, ())}
    # Figures rest on these, and an agent's address may be a customer's too.
    unsearched = reading.read_positions - in_words

    def search(cells: list[str]) -> list[int]:
        named = list(filter(is_id, (reading.typed(name, cells) for name in customers)))
        found = [
            at
            for log in filter(None, erased.logs)
            for customer in named
            for at in erased.by_id(log, customer.removeprefix(f"{log}:"))
        ]
        # In a ticket that several customers share, the others' rows are their own.
        for name in () if named else conversations:
            link = reading.typed(name, cells).replace(":contact:", ":")
            found += (at for linked in ids_linked(link) for at in erased.by_linked_id.get(linked, ()))
        if erased.long_ids:
            found += (at for place, cell in enumerate(cells) if place not in unsearched for at in erased.in_cell(cell))
        return found

    return search


def rename_in_table(cells: list[str], erasure: Erasure, feed: Feed, reading: Reading) -> list[str]:
    """To the pseudonym that Gold has, so that the two still join."""
    renamed = list(cells)
    for name in feed.names_with(Role.CUSTOMER_ID):
        typed = reading.typed(name, cells)
        bare = typed.removeprefix(f"{erasure.log}:")
        if (erased := pseudonym(erasure.salt, bare)) in erasure.pseudonyms:
            for at in reading.places[name]:
                renamed[at] = typed.removesuffix(bare) + erased
    return renamed
