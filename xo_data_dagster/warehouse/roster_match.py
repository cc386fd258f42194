"""Whose a row of the roster is. Gold, Snowflake's secure views and the guard against others' files all go by this."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

SEPARATOR = re.compile(r"[,;\n]")
# After a comma, these go on with a company's name.
LEGAL_FORMS = {"inc", "llc", "llp", "ltd", "plc", "co", "corp", "gmbh", "sa", "sadecv"}
# Warby Parkr is a slip. Acme Toys is not one for Acme Tools.
LEAST_LIKENESS = 0.85
SHORTEST_START = 4


def roster_name(client: str) -> str:
    return " ".join(client.lower().split())


def values_in(cell: str) -> list[str]:
    """A roster cell may hold several accounts or emails. The whole cell comes first, as one may have a comma."""
    return [value for piece in (cell, *SEPARATOR.split(cell)) if (value := piece.strip())]


class RosterClients:
    """Reads the Client column. It must know every client, or a row of "Smith, Jones" would be Smith's."""

    def __init__(self, codes: Mapping[str, str]) -> None:
        """`codes` has each client's code, under that code and under its name."""
        self._codes = {_pieces(name): code for name, code in codes.items()}

    def named_in(self, cell: str) -> set[str]:
        return {self._codes[pieces] for pieces in map(_pieces, self._names_in(cell)) if pieces in self._codes}

    def is_one(self, cell: str) -> bool:
        return _pieces(cell) in self._codes

    def near_miss(self, cell: str, code: str) -> str | None:
        """What the cell has that was probably meant for this client, less anything that could name another."""
        if code in self.named_in(cell):
            return None
        for typed in (name for name in self._names_in(cell) if _pieces(name) not in self._codes):
            likenesses = {pieces: _likeness(typed, " ".join(pieces)) for pieces in self._codes}
            best = max(likenesses.values())
            meant = {self._codes[pieces] for pieces in likenesses if likenesses[pieces] == best >= LEAST_LIKENESS}
            if meant == {code}:
                return typed
            for pieces in (pieces for pieces in self._codes if self._codes[pieces] == code and not meant):
                # As in "wbp / cnd".
                if found := re.search(rf"(?<!\w){re.escape(', '.join(pieces))}(?!\w)", typed, re.IGNORECASE):
                    return f"{'… ' * (found.start() > 0)}{found[0]}{' …' * (found.end() < len(typed))}"
        return None

    def _names_in(self, cell: str) -> Iterator[str]:
        """The longest name comes first, so the whole cell does."""
        pieces = [piece.strip() for piece in SEPARATOR.split(cell) if piece.strip()]
        while pieces:
            count = next((count for count in range(len(pieces), 1, -1) if self._is_one_name(pieces[:count])), 1)
            while pieces[count:] and _bare(pieces[count]) in LEGAL_FORMS and _pieces(pieces[count]) not in self._codes:
                count += 1
            yield ", ".join(pieces[:count])
            pieces = pieces[count:]

    def _is_one_name(self, pieces: list[str]) -> bool:
        """Even mistyped, or a slip in its second part would give the row to the client that its first part names."""
        if all(_pieces(piece) in self._codes for piece in pieces):
            return self.is_one(",".join(pieces))
        names = (" ".join(name) for name in self._codes if len(name) == len(pieces))
        return any(_ratio(_bare(" ".join(pieces)), _bare(name)) >= LEAST_LIKENESS for name in names)


def _pieces(name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(roster_name, SEPARATOR.split(name))))


def _bare(text: str) -> str:
    """Its letters and digits, without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _ratio(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def _likeness(typed: str, name: str) -> float:
    """A name with its letters swapped, its end cut off or a legal form added is just like enough."""
    typed, name = _bare(typed), _bare(name)
    is_variant = (
        sorted(typed) == sorted(name)
        or (len(typed) >= SHORTEST_START and name.startswith(typed))
        or (typed.startswith(name) and typed.removeprefix(name) in LEGAL_FORMS)
    )
    return max(_ratio(typed, name), LEAST_LIKENESS * is_variant)
