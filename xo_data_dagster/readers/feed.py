"""A feed is declared once. Its asset, Bronze table, Silver model, guards and erasure follow from the declaration."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Literal

# dbt/macros/silver/typed_rows.sql describes each. A link is text, and a percent is a score that is usually out of 100.
ColumnType = Literal[
    "text", "keyword", "email", "flag", "link", "instant", "day", "moment", "number", "count", "score", "percent",
    "duration",
]  # fmt: skip
Kind = Literal["text", "date", "number", "percent", "duration", "link"]
KINDS: dict[ColumnType, Kind] = {
    "link": "link",
    "instant": "date",
    "day": "date",
    "moment": "date",
    "number": "number",
    "count": "number",
    "score": "number",
    "percent": "percent",
    "duration": "duration",
}
NO_LETTERS = re.compile(r"[\W_]+")


class Role(Enum):
    """What a column means to erasure, and to the guard against another client's files."""

    CUSTOMER_ID = auto()
    # The customer that a merge absorbed into the row's CUSTOMER_ID.
    MERGED_CUSTOMER_ID = auto()
    # A customer, unless it equals the row's BRAND_ID.
    AUTHOR_ID = auto()
    BRAND_ID = auto()
    # A conversation or contact, whose rows may hold a customer's words without naming them.
    RELATED_ID = auto()
    # The customer's words. In a feed with an AUTHOR_ID, the author's.
    CUSTOMERS_TEXT = auto()
    AGENT_ID = auto()
    INBOX_ID = auto()
    # Where a feed has one, its AGENT_ID holds an agent only if this says AGENT.
    ACTOR_KIND = auto()


def snake_case(header: str) -> str:
    return NO_LETTERS.sub("_", header.casefold()).strip("_")


@lru_cache(maxsize=4096)
def comparable(header: str) -> str:
    """A header's letters and digits, so that case and spacing do not matter."""
    return NO_LETTERS.sub("", header.casefold())


@dataclass(frozen=True)
class Column:
    header: str
    description: str
    type: ColumnType = "text"
    role: Role | None = None
    is_required: bool = True
    aliases: tuple[str, ...] = ()
    # The column that this one would overrule. Where that is mapped, this is read only if it is mapped too.
    overrules: str | None = None
    # A client whose account lacks it may make it optional.
    is_dispensable: bool = False
    # Read only where the mapping names it, since a header of this name may mean anything. It may share a header.
    is_opt_in: bool = False
    # Text that may be a score, so a spreadsheet's 95% must not become 0.95.
    may_be_score: bool = False

    @cached_property
    def name(self) -> str:
        return snake_case(re.sub("(?<=[a-z])(?=[A-Z])", " ", self.header))

    @cached_property
    def kind(self) -> Kind:
        """As much of its type as a reader needs, to take a cell's value and to doubt its notation."""
        return KINDS.get(self.type, "text")

    @property
    def is_id(self) -> bool:
        """Text that names an agent or inbox, or whose own name ends in id, eid or guid."""
        is_named_so = self.name.rpartition("_")[2] in ("id", "eid", "guid")
        return self.type == "text" and (is_named_so or self.role in (Role.AGENT_ID, Role.INBOX_ID))

    @property
    def needs_every_part(self) -> bool:
        """Part of an id would join records that differ. An agent's name may well lack a part."""
        return self.name == "id" or self.role in (Role.RELATED_ID, Role.CUSTOMER_ID)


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
    # How many days may pass with no new row. None for a feed that may rightly stand still, such as the targets.
    quiet_days: int | None = None
    # Its headers are paths into JSON, with a dot for each level.
    is_nested: bool = False
    # A log is a feed that a client names and maps. All logs of one kind share a Bronze table and a Silver model.
    is_log: bool = False
    # A user's table. Every header that is not among its columns heads a column of text.
    is_open: bool = field(default=False, kw_only=True)
    # A client whose account lacks it may leave it out.
    is_dispensable: bool = False
    # It stands beside the feeds of work, so it may begin later than they do, and never stands in for them.
    is_extra: bool = False

    @property
    def is_named_by_client(self) -> bool:
        """A log of which a client has just one goes by its vendor's name instead."""
        return self.is_log and self.name != self.vendor

    @property
    def table(self) -> str:
        """The name of its Bronze asset."""
        return self.name if self.name == self.vendor else f"{self.vendor}_{self.name}"

    @property
    def model(self) -> str:
        """Its Silver model."""
        return f"{self.vendor}s" if self.is_log else self.name

    @property
    def bronze_table(self) -> str:
        return self.model if self.is_log else self.table

    @property
    def landing_folder(self) -> str:
        return self.table if self.is_log else self.name.replace(".", "_")

    @property
    def is_snapshot(self) -> bool:
        return not self.key

    @property
    def is_mapped_strictly(self) -> bool:
        """Whether each of its tables must have every header that the mapping names."""
        return self.is_snapshot or self.is_log

    def names_with(self, *roles: Role) -> list[str]:
        return [column.name for column in self.columns if column.role in roles]
