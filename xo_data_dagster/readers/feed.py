"""A feed is declared once. Its asset, Bronze table and checks follow from the declaration."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal


def snake_case(header: str) -> str:
    return re.sub(r"[\W_]+", "_", header.casefold()).strip("_")


@lru_cache(maxsize=4096)
def comparable(header: str) -> str:
    """A header's letters and digits, so that case and spacing do not matter."""
    return snake_case(header).replace("_", "")


@dataclass(frozen=True)
class Column:
    header: str
    description: str
    # Dates and numbers are checked for notation that could be read two ways.
    kind: Literal["text", "date", "number", "percent", "link"] = "text"
    is_required: bool = True
    aliases: tuple[str, ...] = ()

    @cached_property
    def name(self) -> str:
        return snake_case(re.sub("(?<=[a-z])(?=[A-Z])", " ", self.header))


@dataclass(frozen=True)
class Feed:
    vendor: str
    name: str
    description: str
    columns: tuple[Column, ...]
    # The columns that identify a record. Without any, the feed is a sheet or list: it is read whole, as a snapshot.
    key: tuple[str, ...] = ()
    # The column by which the vendor selects a day's rows. Only such feeds are partitioned.
    time_anchor: str | None = None

    @property
    def table(self) -> str:
        return f"{self.vendor}_{self.name}"

    @property
    def is_snapshot(self) -> bool:
        return not self.key
