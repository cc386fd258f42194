"""Which erasures a value belongs to. The answer costs one hash for each salt, however many erasures share it."""

import hmac
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.row_blocks import Mask, RowBlock
from xo_data_dagster.run.extract.customer_ids import ID, LINKED, is_id, pieces, standing_alone

ERASED_PREFIX = "erased-"
PSEUDONYM_BYTES = 10
REMEMBERED_VALUES = 500_000
# A report's times nearly all differ, and are long enough to hide an id. Searching them would be most of the work.
INSTANT = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]{5,18}(?:Z|[+-][\d:]{2,5})?", re.ASCII)

# Erasures, by their place in the client's list.
Found = Sequence[int]


def pseudonym(salt: str, text: str) -> str:
    return ERASED_PREFIX + hmac.digest(salt.encode(), text.encode(), "sha256")[:PSEUDONYM_BYTES].hex()


def link_mark(erasure: Erasure, link: str, agent: str) -> str:
    return pseudonym(erasure.salt, f"{link}\n{agent}")


class Pseudonyms:
    """Finds the erasures that hold a text's pseudonym."""

    def __init__(self) -> None:
        self.lengths: set[int] = set()
        self._by_salt: dict[str, tuple[hmac.HMAC, dict[bytes, list[int]]]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_salt)

    def add(self, at: int, salt: str, names: Iterable[str], lengths: Iterable[int] = ()) -> None:
        self.lengths.update(lengths)
        for name in names:
            if salt not in self._by_salt:
                self._by_salt[salt] = hmac.new(salt.encode(), digestmod="sha256"), {}
            self._by_salt[salt][1].setdefault(bytes.fromhex(name.removeprefix(ERASED_PREFIX)), []).append(at)

    def of(self, text: str) -> Found:
        found: tuple[int, ...] = ()
        encoded = text.encode()
        for keyed, by_digest in self._by_salt.values():
            hashed = keyed.copy()
            hashed.update(encoded)
            if holders := by_digest.get(hashed.digest()[:PSEUDONYM_BYTES]):
                found = (*found, *holders)
        return found


class VendorsCustomers:
    """Their ids, and those of their conversations, are sought in every cell."""

    def __init__(self, erasures: Iterable[tuple[int, Erasure]]) -> None:
        self.ids = Pseudonyms()
        self._marked: dict[str, list[int]] = defaultdict(list)
        for at, erasure in erasures:
            self.ids.add(at, erasure.salt, erasure.pseudonyms, erasure.id_lengths)
            for marked in (*erasure.pseudonyms, *filter(is_id, erasure.related_ids)):
                self._marked[marked].append(at)
        self._lengths = {*self.ids.lengths, *map(len, self._marked)}
        self._shortest = min(self._lengths, default=0)
        # Each cell and word that has been searched is in one of these two.
        self._clear: set[str] = set()
        self._named: dict[str, Found] = {}

    def rows_naming(self, block: RowBlock) -> Mask:
        return block.holding(self.naming(block.distinct_cells(self._shortest, unless=f"^(?:{INSTANT.pattern})$")))

    def naming(self, cells: Iterable[str]) -> dict[str, Found]:
        """The cells that name an erased customer, or a conversation of theirs. It is quickest on many at once."""
        if len(self._clear) > REMEMBERED_VALUES:
            self._clear, self._named = set(), {}
        fresh = list(filterfalse(INSTANT.fullmatch, set(cells) - self._clear))
        shortest, named, search = self._shortest, self._named, self._search
        found = {cell: its for cell in fresh if len(cell) >= shortest and (its := named.get(cell) or search(cell))}
        named.update(found)
        self._clear.update(filterfalse(found.__contains__, fresh))
        return found

    def _search(self, cell: str) -> Found:
        # Nearly always a bare id, with no room for another inside it.
        if len(cell) == self._shortest:
            found = self.ids.of(cell)
            return [*found, *self._marked[cell]] if cell in self._marked else found
        if not ID.fullmatch(cell):
            return [at for word in ID.findall(cell) for at in self._search_once(word)]
        inside = pieces(cell, self._lengths)
        hashed = (at for piece in inside if len(piece) in self.ids.lengths for at in self.ids.of(piece))
        return [*hashed, *(at for piece in inside for at in self._marked.get(piece, ()))]

    def _search_once(self, word: str) -> Found:
        if len(word) < self._shortest or word in self._clear:
            return ()
        return self.naming([word]).get(word, ())


class LogsCustomers:
    """What their own log, and the sheets, know them by."""

    def __init__(self, erasures: Iterable[tuple[int, Erasure]]) -> None:
        self._ids: dict[str | None, Pseudonyms] = defaultdict(Pseudonyms)
        self.long_ids, self.settled_links = Pseudonyms(), Pseudonyms()
        self.by_related_id: dict[tuple[str | None, str], list[int]] = defaultdict(list)
        self.by_linked_id: dict[str, list[int]] = defaultdict(list)
        for at, erasure in erasures:
            self._ids[erasure.log].add(at, erasure.salt, erasure.pseudonyms, erasure.id_lengths)
            self.long_ids.add(at, erasure.salt, erasure.long_ids, erasure.long_ids.values())
            self.settled_links.add(at, erasure.salt, erasure.settled_links)
            for related in erasure.related_ids:
                if not related.startswith(LINKED):
                    self.by_related_id[erasure.log, related].append(at)
                elif is_id(linked := related.removeprefix(LINKED)):
                    for spelt in (linked, f"{erasure.log}:{linked}"):
                        self.by_linked_id[spelt].append(at)
        self.logs = set(self._ids)
        self.by_id = lru_cache(REMEMBERED_VALUES // 5)(self._search_id)
        self.in_cell = lru_cache(REMEMBERED_VALUES // 5)(self._search_cell)

    def _search_id(self, log: str, text: str) -> Found:
        return self._ids[log].of(text) if len(text) in self._ids[log].lengths else ()

    def _search_cell(self, cell: str) -> Found:
        return [at for text in standing_alone(cell, self.long_ids.lengths) for at in self.long_ids.of(text.lower())]


@lru_cache(maxsize=2)
def erased_customers(erasures: tuple[Erasure, ...]) -> tuple[VendorsCustomers, LogsCustomers]:
    """Kept from file to file, with what they have learnt of each value."""

    def of(is_log: bool) -> Iterator[tuple[int, Erasure]]:
        return ((at, erasure) for at, erasure in enumerate(erasures) if bool(erasure.log) == is_log)

    return VendorsCustomers(of(is_log=False)), LogsCustomers(of(is_log=True))
