"""Which of the roster's rows are a client's. dbt/macros/roster.sql has the same rule for Gold."""

import re
from collections.abc import Iterable


def roster_name(client: str) -> str:
    return " ".join(client.lower().split())


def values_in(cell: str) -> list[str]:
    """A roster cell may hold several accounts or emails. The whole cell comes first, as one may have a comma."""
    return [value for piece in (cell, *re.split("[,;]", cell)) if (value := piece.strip())]


def names_client(cell: str, names: Iterable[str]) -> bool:
    """Whether a row's Client cell is a client's code or its `name`. Split, "Acme, Inc." would be Acme's too."""
    return roster_name(cell) in map(roster_name, names)
