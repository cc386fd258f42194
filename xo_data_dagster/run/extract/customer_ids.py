"""The forms in which a row can name a customer, or one of their conversations."""

import re
from collections.abc import Collection, Iterable

from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.links import id_in_link
from xo_data_dagster.readers.reading import Reading

# An id as a cell, a link or JSON holds it.
ID = re.compile(r"[\w-]+(?:[:.][\w-]+)*")
# What is typed for want of an id, or a spreadsheet makes of one, much as in dbt/macros/ids.sql. Many rows share it.
PLACEHOLDER = re.compile(
    r"[\W_0]*|#\D+(?:/0!?)?|err:\d{3}|[-+]?\d[\d.,]*e\+\d+"
    r"|[(<]?(?:na|n[/.][ad]|t\.?b\.?[acd]|nan|nil|null|none|blank|unknown|undefined|pending|pendiente|xxx+)[.)>]?",
    re.IGNORECASE,
)
LINKED = "link="
SHORTEST_INSIDE, LONGEST_WRAPPING = 12, 40
# The edges of text that is no part of a longer number or address, as ann@x.example is of jo.ann@x.example.
START, END = re.compile(r"(?<!\w)(?<!\w[.+@'-])"), re.compile(r"(?!\w|[.@-]\w)")
DIGIT_OR_AT = re.compile(r"[\d@]")


def is_id(text: str) -> bool:
    return not PLACEHOLDER.fullmatch(text)


def ids_in(cells: Iterable[str]) -> set[str]:
    return set(ID.findall(" ".join(cells)))


def pieces(word: str, lengths: Collection[int]) -> list[str]:
    """A word, and the ids that could be inside it, as in ID:abc or %2Fabc. Short ones would match by chance."""
    found = [word]
    for length in lengths:
        if SHORTEST_INSIDE <= length < len(word) <= length + LONGEST_WRAPPING:
            found += [word[at : at + length] for at in range(len(word) - length + 1)]
    return found


def standing_alone(cell: str, lengths: Collection[int]) -> list[str]:
    """What could be an email, or a long id with a digit. The longest come first."""
    if not DIGIT_OR_AT.search(cell):
        return []
    starts, ends = ([edge.start() for edge in edges.finditer(cell)] for edges in (START, END))
    is_end = set(ends).__contains__
    found = [cell[start : start + length] for start in starts for length in lengths if is_end(start + length)]
    return sorted(filter(DIGIT_OR_AT.search, found), key=len, reverse=True)


def related_in_log(feed: Feed, reading: Reading, cells: list[str]) -> list[str]:
    """A row's contact and ticket, each with its column, since call 5 is not ticket 5. A sheet links to the last."""
    ids = {name: found for name in feed.names_with(Role.RELATED_ID) if is_id(found := reading.value(name, cells))}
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


def ids_linked(link: str) -> set[str]:
    """A sheet names a log's conversation by its id, or by a URL that ends in it."""
    if not is_id(link) or id_in_link(link, "customer"):
        return set()
    last_step = re.split("[?#]", link)[0].rstrip("/").rpartition("/")[2]
    # After /tickets/123, the 2 in ?page=2 is no ticket.
    return {link, last_step} if last_step.isdecimal() else {link, last_step, re.split("[/=#]", link)[-1]}
