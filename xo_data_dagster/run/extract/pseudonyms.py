"""Takes an erased customer out of rows, as they land or long after."""

import hmac
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.source import Row

ERASED_PREFIX = "erased-"
# An id as a cell, a link or JSON holds it.
ID = re.compile(r"[\w-]+(?:[:.][\w-]+)*")
# The columns that we read and that a customer writes. Where others write there too, the column that says who did.
CUSTOMERS_TEXT = {"comment": None, "text": "from_guid", "clickthrough_link_long": "from_guid"}
# Different text must stay different, or two responses would become duplicates. Too short to give the text away.
TEXT_DIGITS = 5
SHORTEST_INSIDE, LONGEST_WRAPPING = 12, 40


def pseudonym(salt: str, text: str) -> str:
    return ERASED_PREFIX + hmac.new(salt.encode(), text.encode(), "sha256").hexdigest()[:20]


def ids_in(cells: Iterable[str]) -> set[str]:
    return set(ID.findall(" ".join(cells)))


def scrubbed(rows: Iterable[Row], erasures: Sequence[Erasure], positions: Mapping[str, int]) -> Iterable[Row]:
    """Rows about the customer get a pseudonym, and lose the customer's text and every cell that we do not read."""
    for erasure in erasures:
        rows = _scrub(rows, erasure, positions)
    return rows


def pieces(word: str, lengths: Collection[int]) -> list[str]:
    """A word, and the ids that could be inside it, as in ID:abc or %2Fabc. Short ones would match by chance."""
    inside = (length for length in lengths if SHORTEST_INSIDE <= length < len(word) <= length + LONGEST_WRAPPING)
    return [word, *(word[at : at + length] for length in inside for at in range(len(word) - length + 1))]


def _scrub(rows: Iterable[Row], erasure: Erasure, positions: Mapping[str, int]) -> Iterator[Row]:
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
            cells = [ID.sub(lambda found: renamed(found[0]), cell) for cell in cells]
            kept = {at for name, at in positions.items() if not _is_theirs(name, cells, positions, erasure)}
            cells = [cell if at in kept else _blanked(erasure, cell) for at, cell in enumerate(cells)]
        yield number, cells


def _is_theirs(column: str, cells: list[str], positions: Mapping[str, int], erasure: Erasure) -> bool:
    author = CUSTOMERS_TEXT.get(column)
    return cells[positions[author]].strip() in erasure.pseudonyms if author else column in CUSTOMERS_TEXT


def _blanked(erasure: Erasure, cell: str) -> str:
    text = cell.strip()
    if not text or (text.startswith(ERASED_PREFIX) and ID.fullmatch(text)):
        return cell
    return pseudonym(erasure.salt, text)[: len(ERASED_PREFIX) + TEXT_DIGITS]
