"""`tables` in a client's file: sheets of any shape, for users' own models to read."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from xo_data_dagster.readers.feed import Column, ColumnType, Feed, Role, comparable
from xo_data_dagster.readers.settings_file import mistake
from xo_data_dagster.readers.settings_values import OneOrMore
from xo_data_dagster.readers.source import DurationUnit, Layout
from xo_data_dagster.vendors.sheets.settings import SheetPart, check_sheet
from xo_data_dagster.warehouse.custom.interface import TABLES

TABLE_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
TypeName = Literal["text", "email", "number", "percent", "boolean", "date", "timestamp", "duration"]
RoleName = Literal["customer_id", "conversation_id", "customer_text"]
COLUMN_TYPES: Mapping[str, ColumnType] = {
    "text": "text",
    "email": "email",
    "number": "number",
    "percent": "score",
    "boolean": "flag",
    "date": "moment",
    "timestamp": "instant",
    "duration": "duration",
}
ROLES = {"customer_id": Role.CUSTOMER_ID, "conversation_id": Role.RELATED_ID, "customer_text": Role.CUSTOMERS_TEXT}
# A header, its type, and its role or nothing.
Declared = tuple[str, str, str]


class TablePart(SheetPart):
    types: dict[str, TypeName] = {}  # noqa: RUF012 (Pydantic copies it)
    roles: dict[str, RoleName] = {}  # noqa: RUF012
    duration_unit: DurationUnit | None = None

    def layout(self, feed: Feed, key: str = "") -> Layout:
        # 8 may be hours or minutes, so it is never taken for seconds unasked.
        return self._layout(feed, key, duration_unit=self.duration_unit or "unstated")

    @property
    def declared(self) -> list[Declared]:
        """Each column that any setting names."""
        types, roles = ({comparable(key): value for key, value in given.items()} for given in (self.types, self.roles))
        headers: dict[str, str] = {}
        for header in (*self.types, *self.roles, *self.columns, *self.constants, *self.values):
            headers.setdefault(comparable(header), header)
        return [(header, types.get(key, "text"), roles.get(key, "")) for key, header in headers.items()]


Tables = dict[str, OneOrMore[TablePart]]


def table_feed(name: str, declared: Sequence[Declared]) -> Feed:
    columns = tuple(Column(header, "", COLUMN_TYPES[type_], ROLES.get(role)) for header, type_, role in declared)
    return Feed(TABLES, feed_name(name), "A table that the client's file declares.", columns, is_open=True)


def feed_name(name: str) -> str:
    """No other feed has a dot in its name, so a table may be called anything."""
    return f"{TABLES}.{name.removeprefix(f'{TABLES}.')}"


def table_feeds(tables: Tables) -> dict[Feed, list[SheetPart]]:
    return {table_feed(name, parts[0].declared): list(parts) for name, parts in tables.items()}


def check_tables(tables: Tables) -> None:
    for name, parts in tables.items():
        key = f"{TABLES}.{name}"
        if not TABLE_NAME.fullmatch(name):
            raise mistake(key, "needs a name of up to 40 lower-case letters, digits and _, such as `rate_card`.")
        for part in parts:
            _check_part(part, parts[0], key)
        check_sheet(table_feed(name, parts[0].declared), parts, key)


def _check_part(part: TablePart, first: TablePart, key: str) -> None:
    for setting in ("scale", "ignore"):
        if getattr(part, setting):
            raise mistake(f"{key}.{setting}", "does not apply to a table. Remove it.")
    if (part.types, part.roles) != (first.types, first.roles):
        raise mistake(f"{key}.types", "and `roles` must be the same for every part of a table.")
    for setting, given in (("types", part.types), ("roles", part.roles)):
        if len({comparable(header) for header in given} - {""}) < len(given):
            raise mistake(f"{key}.{setting}", "needs each column once, by a header with a letter or digit in it.")
    for header, type_, role in part.declared:
        if role and type_ not in ("text", "email"):
            raise mistake(f"{key}.roles.{header}", f"cannot be given to a {type_}. Remove its type.")
