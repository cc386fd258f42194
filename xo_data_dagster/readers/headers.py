"""Finds a feed's columns among a table's headers."""

from collections.abc import Iterable, Mapping, Sequence

from xo_data_dagster.errors import MissingColumnError, SourceError
from xo_data_dagster.readers.feed import Column, Feed, comparable
from xo_data_dagster.readers.source import Layout, Row

HEADER_SEARCH_ROWS = 20


def column_letter(position: int) -> str:
    rest, letter = divmod(position, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_place(name: str, number: int, position: int) -> str:
    return f"{name}, row {number}, column {column_letter(position)}"


def find_columns(feed: Feed, layout: Layout, headers: Sequence[str]) -> dict[str, list[int]]:
    """Every position that could hold each column."""
    found = [comparable(header) for header in headers]

    def positions(header: str) -> list[int]:
        wanted = comparable(header)
        return [at for at, candidate in enumerate(found) if candidate == wanted]

    def mapped(column: Column) -> list[int]:
        """A mapping tells "Score %" from "Score"."""
        alike, given = positions(_expected_header(column, layout)), layout.headers.get(column.name, "")
        return [at for at in alike if headers[at].lower().split() == given.lower().split()] or alike

    # A report folder may hold files with the API's names beside files that need the mapping.
    return {
        column.name: mapped(column) or ([] if feed.is_snapshot else positions(column.header)) for column in feed.columns
    }


def count_found(feed: Feed, layout: Layout, cells: Sequence[str]) -> int:
    return sum(bool(positions) for positions in find_columns(feed, layout, cells).values())


def find_header(feed: Feed, layout: Layout, first_rows: Iterable[Row]) -> Row:
    """The first of the rows that name the most of the feed's columns."""
    return max(first_rows, key=lambda row: count_found(feed, layout, row[1]), default=(1, []))


def is_header(feed: Feed, layout: Layout, cells: Sequence[str]) -> bool:
    found = find_columns(feed, layout, cells)
    return all(found[column.name] for column in feed.columns if column.is_required)


def require_columns(feed: Feed, layout: Layout, headers: Sequence[str], place: str) -> dict[str, int]:
    found = find_columns(feed, layout, headers)
    for positions in found.values():
        if len(positions) > 1:
            letters = " and ".join(map(column_letter, positions))
            raise SourceError(
                f'{place}: columns {letters} are both headed "{headers[positions[0]]}". Rename one, or, if they differ '
                "in punctuation, name the right one under `columns`."
            )
    missing = [
        column
        for column in feed.columns
        if not found[column.name] and (column.is_required or (feed.is_snapshot and column.name in layout.headers))
    ]
    if missing:
        names = ", ".join(f'"{_expected_header(column, layout)}"' for column in missing)
        raise MissingColumnError(
            f"{place}: no column is headed {names}. Add it, or name the header that holds it under `columns`, "
            f"as in {{{missing[0].name}: Its Header}}."
        )
    return {name: positions[0] for name, positions in found.items() if positions}


def looks_like_data(feed: Feed, positions: Mapping[str, int], cells: Sequence[str]) -> bool:
    """Tells a title above the header from a row that is there because the sheet was sorted, header and all."""
    required = {
        column: cells[positions[column.name]].strip() if positions[column.name] < len(cells) else ""
        for column in feed.columns
        if column.is_required
    }
    figures = [cell for column, cell in required.items() if column.kind in ("date", "number", "percent")]
    filled = sum(map(bool, required.values())) / len(required)
    return filled > 0.5 and any(map(str.isdigit, "".join(figures))) if figures else filled >= 0.8


def _expected_header(column: Column, layout: Layout) -> str:
    return layout.headers.get(column.name, column.header)
