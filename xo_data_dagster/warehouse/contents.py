"""A digest of what each table in a workspace holds, so that nothing is made or copied that is already there."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

# Published with the tables that it describes.
TABLE, COLUMNS = "contents", {"name": "varchar", "digest": "varchar"}
# Stands for all the code. While it holds, so do every view and every table's columns.
EDITION = "edition"


def digest(*parts: Any) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


class Contents:
    """A table goes by its name and schema. It starts empty unless the workspace is just as it was last published."""

    def __init__(self, published: Iterable[tuple[str, str]] = ()) -> None:
        self.published: Mapping[str, str] = dict(published)
        self.now = dict(self.published)

    @property
    def unchanged(self) -> set[str]:
        return {name for name, held in self.now.items() if self.published.get(name) == held}

    @property
    def is_new_edition(self) -> bool:
        return self.now.get(EDITION) != self.published.get(EDITION)

    @property
    def rows(self) -> list[dict[str, str]]:
        return [{"name": name, "digest": held} for name, held in sorted(self.now.items())]

    def note_rows(self, name: str, types: Mapping[str, str], rows: Sequence[Mapping[str, Any]]) -> bool:
        """Whether they differ from those that the table has."""
        held, self.now[name] = self.now.get(name), digest(dict(types), [[row[at] for at in types] for row in rows])
        return held != self.now[name]

    def forget(self, name: str) -> None:
        """For a table that SQL has filled or dropped."""
        self.now.pop(name, None)
