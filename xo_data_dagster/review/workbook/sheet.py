"""What a worksheet holds, before it is a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.gold import Row, read
from xo_data_dagster.tenants.tenant import Tenant

# A worksheet's own limits, less room for the lines above the table.
MOST_ROWS, MOST_COLUMNS = 1_048_576 - 16, 16_384
Look = Literal["plain", "total", "meets", "misses", "changed"]


@dataclass(frozen=True)
class Cell:
    value: Any
    # By default it follows from the value's type.
    number_format: str | None = None
    look: Look = "plain"


@dataclass(frozen=True)
class Sheet:
    title: str
    notes: Sequence[str]
    headings: Sequence[str]
    # Of cells, or bare values.
    rows: Sequence[Sequence[Any]]
    # How many columns stay in view.
    frozen_columns: int = 0
    has_filter: bool = True


def require_room(title: str, row_count: int, column_count: int = 0) -> None:
    for count, most, things in ((row_count, MOST_ROWS, "rows"), (column_count, MOST_COLUMNS, "columns")):
        if count > most:
            raise XoDataError(
                f'The worksheet "{title}" would have {count:,} {things}, and there is room for {most:,}. Nothing was '
                "written. Export fewer days, or, if it is your own model, make it smaller or take its `worksheet` off."
            )


def require_room_for(tenant: Tenant, title: str, source: str) -> None:
    """Before any of its rows is fetched."""
    [found] = read(tenant, f"select count(*) as row_count from {source}")
    require_room(title, found.row_count)


def columns_of(rows: Sequence[Row], columns: dict[str, str]) -> tuple[list[str], list[list[Any]]]:
    """Headings and rows, from each heading's column in Gold."""
    return list(columns), [[getattr(row, name) for name in columns.values()] for row in rows]
