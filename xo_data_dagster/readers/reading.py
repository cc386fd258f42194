"""Where a table holds each of a feed's columns, and what its cells mean under the reading settings.

warehouse/bronze.py applies the same settings in SQL. Guards and erasure, which work on landing, apply them here.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import find_columns, is_needed, is_unwanted, positions_of
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.row_blocks import Mask, RowBlock

# As Silver trims.
PADDING = " \t\r\n\u00a0\u200b"


@dataclass(frozen=True)
class Reading:
    """Every header that the layout gives in parts, or in `settings_by_header`, must be among the headers."""

    layout: Layout
    headers: Sequence[str]
    # Of the columns that have one header.
    positions: Mapping[str, int]
    header_row: int
    # The columns that are blank if any of their parts is.
    ids: Collection[str] = ()

    @classmethod
    def of(cls, table: RawTable) -> "Reading":
        return cls(table.layout, table.headers, table.positions, table.header_row)

    @cached_property
    def places(self) -> dict[str, tuple[int, ...]]:
        """The positions of each column that the table has."""
        in_parts = {name: given for name, given in self.layout.headers.items() if not isinstance(given, str)}
        return {name: (at,) for name, at in self.positions.items()} | {
            name: tuple(positions_of(part, self.headers)[0] for part in parts) for name, parts in in_parts.items()
        }

    @cached_property
    def constants(self) -> dict[str, str]:
        """For the columns that it lacks."""
        return {name: constant for name, constant in self.layout.constants.items() if name not in self.places}

    @cached_property
    def filters(self) -> list[tuple[int, list[str]]]:
        return [(self._position(header), counted) for header, counted in self.layout.where.items()]

    @cached_property
    def auto_fails(self) -> list[tuple[int, list[str]]]:
        return [(self._position(header), failing) for header, failing in self.layout.auto_fail.items()]

    @cached_property
    def questions(self) -> list[tuple[int, Mapping[str, Any]]]:
        return [(self._position(question["column"]), question) for question in self.layout.questions]

    @cached_property
    def skipped_rows(self) -> range:
        return range(self.header_row + 1, self.header_row + 1 + self.layout.skip_rows)

    @cached_property
    def read_positions(self) -> set[int]:
        named = map(self._position, self.layout.settings_by_header())
        return {*(at for places in self.places.values() for at in places), *named}

    def has(self, name: str) -> bool:
        return name in self.places or name in self.constants

    def counts(self, number: int, cells: Sequence[str]) -> bool:
        return number not in self.skipped_rows and self._passes_filters(cells)

    def unskipped(self, block: RowBlock) -> Mask:
        return (block.numbers < self.skipped_rows.start) | (block.numbers >= self.skipped_rows.stop)

    def counting(self, block: RowBlock) -> Mask:
        filtered = {at for at, _ in self.filters}
        return self.unskipped(block) & (block.passing(filtered, self._passes_filters) if filtered else True)

    def typed(self, name: str, cells: Sequence[str]) -> str:
        """Blank for a column that the table lacks."""
        parts = [cells[at].strip(PADDING) for at in self.places.get(name, ())]
        return "" if name in self.ids and not all(parts) else " ".join(parts).strip(PADDING)

    def meaning(self, name: str, typed: str) -> str | None:
        """What `values` makes of it, if anything."""
        return self._lowered_values[name].get(typed.lower()) if name in self._lowered_values else None

    def value(self, name: str, cells: Sequence[str]) -> str:
        if name not in self.places:
            return self.constants.get(name, "")
        typed = self.typed(name, cells)
        meaning = self.meaning(name, typed)
        return typed if meaning is None else meaning

    def corrected(self, feed: Feed, today: Layout) -> "Reading":
        """Today's settings, and today's columns, reach a table that landed with these.

        What names a header that the table lacks is meant for newer files, so there it is read as it was.
        """
        landed, found = self.layout, find_columns(feed, today, self.headers)
        headers, positions, as_landed = {}, {}, []
        for column in feed.columns:
            name, parts = column.name, today.headers_of(column.name)
            if is_unwanted(column, today):
                continue
            if today.headers == landed.headers and name in self.positions:
                positions[name] = self.positions[name]
            elif len(found.get(name, ())) == 1:
                positions[name] = found[name][0]
            elif len(parts) > 1 and all(map(self._has_header, parts)):
                headers[name] = today.headers[name]
            elif self.has(name) and (parts or is_needed(column, today)):
                as_landed.append(column)
                if name in self.positions:
                    positions[name] = self.positions[name]
                elif name in self.places:
                    headers[name] = landed.headers[name]
        names, kinds = [column.name for column in as_landed], {column.kind for column in as_landed}
        where = {header: counted for header, counted in today.where.items() if self._has_header(header)}
        layout = replace(
            today,
            headers=headers,
            constants={name: self.constants[name] for name in names if name in self.constants} | dict(today.constants),
            values={
                **today.values,
                **{name: _merged(landed.values.get(name, {}), today.values.get(name, {})) for name in names},
            },
            where=where if where == today.where else {**landed.where, **where},
            auto_fail=today.auto_fail if all(map(self._has_header, today.auto_fail)) else landed.auto_fail,
            questions=[question for question in today.questions if self._has_header(question["column"])],
            time_format=(landed if "date" in kinds else today).time_format,
        )
        ids = [column.name for column in feed.columns if column.needs_every_part]
        return Reading(layout, self.headers, positions, self.header_row, ids)

    def _passes_filters(self, cells: Sequence[str]) -> bool:
        return all(cells[at].strip(PADDING).lower() in counted for at, counted in self._lowered_filters)

    def _position(self, header: str) -> int:
        return positions_of(header, self.headers)[0]

    def _has_header(self, header: str) -> bool:
        return len(positions_of(header, self.headers)) == 1

    @cached_property
    def _lowered_filters(self) -> list[tuple[int, set[str]]]:
        return [(at, {value.lower() for value in counted}) for at, counted in self.filters]

    @cached_property
    def _lowered_values(self) -> dict[str, dict[str, str]]:
        return {name: _merged(meanings) for name, meanings in self.layout.values.items()}


def _merged(*meanings: Mapping[str, str]) -> dict[str, str]:
    return {typed.lower(): meant for each in meanings for typed, meant in each.items()}
