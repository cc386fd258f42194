"""Finds a feed's columns among a table's headers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from xo_data_dagster.errors import MissingColumnError, SourceError
from xo_data_dagster.readers.feed import Column, Feed, comparable
from xo_data_dagster.readers.leaving_out import how_to_make_optional
from xo_data_dagster.readers.source import Layout, Row

HEADER_SEARCH_ROWS = 20
MOST_LISTED, LONGEST_LISTED = 100, 60
# An address, an id or a date. A row that has one may be a customer's, and a message may go to Slack.
LIKE_DATA = re.compile(r"@|\d{4}|\d[:/]\d")


def column_letter(position: int) -> str:
    rest, letter = divmod(position, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_place(name: str, number: int, position: int) -> str:
    return f"{name}, row {number}, column {column_letter(position)}"


def positions_of(header: str, headers: Sequence[str], is_named: bool = True) -> list[int]:
    """Naming a header in a setting tells "Score %" from "Score"."""
    wanted = comparable(header)
    alike = list(_positions_by_letters(tuple(headers)).get(wanted, ()))
    exact = [at for at in alike if headers[at].lower().split() == header.lower().split()] if is_named else []
    return exact or (alike if wanted else [])


@lru_cache(maxsize=256)
def _positions_by_letters(headers: tuple[str, ...]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for at, header in enumerate(headers):
        found[comparable(header)].append(at)
    return found


def find_columns(feed: Feed, layout: Layout, headers: Sequence[str]) -> dict[str, list[int]]:
    """Every position that could hold each column, less the columns in parts."""
    mapped = {name: positions_of(header, headers) for name, header in layout.headers.items() if isinstance(header, str)}
    sharing = {column.name for column in feed.columns if column.is_opt_in}
    taken = {at for name, positions in mapped.items() if name not in sharing for at in positions}

    def by_default(column: Column) -> list[int]:
        if is_unwanted(column, layout):
            return []
        found = next(
            filter(None, (positions_of(each, headers, False) for each in (column.header, *column.aliases))), []
        )
        # With `handle_time: Talk Time`, that header is not talk_time too.
        return found if is_needed(column, layout) else [at for at in found if at not in taken]

    return {
        # A vendor's folder may hold files with the API's names beside files that need the mapping.
        column.name: mapped[column.name] or ([] if feed.is_mapped_strictly else by_default(column))
        if column.name in mapped
        else by_default(column)
        for column in feed.columns
        if len(layout.headers_of(column.name)) < 2
    }


def find_named(layout: Layout, headers: Sequence[str]) -> dict[str, list[int]]:
    """The same for each header that is a part of a column, or that another setting names."""
    parts = [part for given in layout.headers.values() if not isinstance(given, str) for part in given]
    return {header: positions_of(header, headers) for header in (*parts, *layout.settings_by_header())}


def is_needed(column: Column, layout: Layout) -> bool:
    return column.is_required and column.name not in layout.constants


def is_unwanted(column: Column, layout: Layout) -> bool:
    """A header that nobody mapped must not beat the mapping."""
    return (column.is_opt_in or column.overrules in layout.headers) and column.name not in layout.headers


def count_found(feed: Feed, layout: Layout, cells: Sequence[str]) -> int:
    if feed.is_open and not feed.columns:
        # With no header to look for, the first row that is more than a title is the header.
        return min(_filled(cells), 2)
    return sum(map(bool, [*find_columns(feed, layout, cells).values(), *find_named(layout, cells).values()]))


def find_header(feed: Feed, layout: Layout, first_rows: Iterable[Row]) -> Row:
    """The first of the rows that name the most of the feed's columns. Where none names any, the fullest."""
    sought = {comparable(header) for column in feed.columns for header in (column.header, *column.aliases)}
    sought |= {comparable(header) for name in layout.headers for header in layout.headers_of(name)}
    sought |= set(map(comparable, layout.settings_by_header()))
    # Nearly every row is data, and is spared the search for each column.
    ranked = [
        (0 if feed.columns and sought.isdisjoint(map(comparable, row[1])) else count_found(feed, layout, row[1]), row)
        for row in first_rows
    ]
    best = max(ranked, key=lambda each: (each[0], 0 if each[0] else _filled(each[1][1])), default=(0, (1, [])))
    return best[1]


def needed_headers(feed: Feed, layout: Layout, cells: Sequence[str]) -> dict[str, bool]:
    """Whether a row has each header that the feed cannot do without."""
    found, named, needed = find_columns(feed, layout, cells), find_named(layout, cells), {}
    for column in feed.columns:
        for header in (layout.headers_of(column.name) or [column.header]) if is_needed(column, layout) else ():
            needed[header] = bool(found[column.name] if column.name in found else named[header])
    return needed


def is_header(feed: Feed, layout: Layout, cells: Sequence[str]) -> bool:
    return all(needed_headers(feed, layout, cells).values()) and count_found(feed, layout, cells) > 0


def require_columns(feed: Feed, layout: Layout, headers: Sequence[str], place: str) -> dict[str, int]:
    """Where each column is that has one header."""
    found, named = find_columns(feed, layout, headers), find_named(layout, headers)
    for positions in (*found.values(), *named.values()):
        if len(positions) > 1:
            letters = " and ".join(map(column_letter, positions))
            raise SourceError(
                f'{place}: columns {letters} are both headed "{headers[positions[0]]}". Rename one, or, if they differ '
                "in punctuation, name the right one under `columns`."
            )
    missing = [
        column
        for column in feed.columns
        if found.get(column.name) == []
        and (is_needed(column, layout) or (feed.is_mapped_strictly and column.name in layout.headers))
    ]
    listed = headers_listed(headers, are_known=any([*found.values(), *named.values()]))
    if missing:
        names = ", ".join(f'"{layout.headers.get(column.name, column.header)}"' for column in missing)
        raise MissingColumnError(
            f"{place}: no column is headed {names}. Add it, or name the header that holds it under `columns`, "
            f"as in {{{missing[0].name}: Its Header}}.{listed if feed.is_mapped_strictly else ''}"
            + how_to_make_optional(feed, missing)
        )
    for header, positions in named.items():
        if not positions:
            key = layout.settings_by_header().get(header, "columns")
            raise MissingColumnError(f'{place}: no column is headed "{header}". Correct it under `{key}`.{listed}')
    return {name: positions[0] for name, positions in found.items() if positions}


def expected_headers(feed: Feed, layout: Layout) -> str:
    """The first few, for a message."""
    headers = [header for column in feed.columns[:3] for header in layout.headers_of(column.name) or [column.header]]
    return ", ".join([*dict.fromkeys(headers), "..."])


def headers_listed(headers: Sequence[str], are_known: bool = True) -> str:
    """A sentence to end a message with. Where the row is only guessed to be the header, it must look like one."""
    shown = [" ".join(header.split())[:LONGEST_LISTED] for header in headers if header.strip()]
    if not are_known and (len(shown) < 2 or not "".join(shown).isprintable() or any(map(LIKE_DATA.search, shown))):
        return ""
    listed = ", ".join(f'"{header}"' for header in shown[:MOST_LISTED])
    return f" Its headers are: {listed}{', ...' if len(shown) > MOST_LISTED else '.'}"


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
