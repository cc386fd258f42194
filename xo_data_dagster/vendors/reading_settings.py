"""The settings that say how a table is written, whichever vendor it comes from."""

import codecs
from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, field_validator

from xo_data_dagster.readers.feed import Feed, comparable, snake_case
from xo_data_dagster.readers.settings_file import BLANKS, Settings, mistake, unknown_key
from xo_data_dagster.readers.settings_values import OneOrMore, TimeZone
from xo_data_dagster.readers.source import DateOrder, DecimalMark, Layout
from xo_data_dagster.warehouse import time_formats

T = TypeVar("T")


class Written(Settings):
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str) -> str:
        try:
            "".encode(encoding)
        except LookupError:
            raise ValueError("is not a known encoding. Try utf-8, cp1252 or utf-16.") from None
        return codecs.lookup(encoding).name


class Mapped(Written):
    """A table in its owner's own shape: a sheet or a log."""

    columns: dict[str, OneOrMore[str]] = {}
    constants: dict[str, str] = {}
    values: dict[str, dict[str, str]] = {}
    where: dict[str, OneOrMore[str]] = {}
    timezone: TimeZone | None = None
    time_format: Annotated[str, AfterValidator(time_formats.check)] | None = None
    skip_rows: int = Field(default=0, ge=0, le=1000)

    def _layout(self, feed: Feed, key: str = "", **more: Any) -> Layout:
        """Raises the mistakes that only the feed can show, below `key`."""
        constants = _by_column(feed, self.constants, f"{key}constants")
        if blank := [name for name, constant in constants.items() if constant in BLANKS]:
            raise mistake(f"{key}constants.{blank[0]}", "needs the value that every row has.")
        if not all(self.where):
            raise mistake(f"{key}where", "needs a header and the values that count, as in {Status: [Final]}.")
        values = _by_column(feed, self.values, f"{key}values")
        return Layout(
            column_headers(feed, self.columns, f"{key}columns", constants),
            self.encoding,
            self.date_order,
            self.decimal_mark,
            constants=constants,
            values={name: _meanings(given, f"{key}values.{name}") for name, given in values.items()},
            where=self.where,
            timezone=self.timezone,
            time_format=self.time_format,
            skip_rows=self.skip_rows,
            **more,
        )


def column_headers(
    feed: Feed, given: Mapping[str, list[str]], key: str, constants: Collection[str] = ()
) -> dict[str, str | list[str]]:
    """A `columns` mapping by column name. One header is text, and a column in parts is a list."""
    mapped = _by_column(feed, given, key)
    read = {column.name: [column.header] for column in feed.columns if column.name not in constants} | mapped
    read = {column.name: read[column.name] for column in feed.columns if column.name in read and not column.is_opt_in}
    for name, headers in mapped.items():
        if not all(headers):
            raise mistake(f"{key}.{name}", "needs the header of the column that holds it.")
        # One of a log's headers may well be, say, both the contact and the conversation.
        for other in read if len(headers) == 1 and name in read and not feed.is_log else ():
            if other != name and list(map(comparable, read[other])) == [comparable(headers[0])]:
                raise mistake(f"{key}.{name}", f"names the header that `{other}` reads. Map `{other}` too.")
    return {name: headers if len(headers) > 1 else headers[0] for name, headers in mapped.items()}


def _by_column(feed: Feed, given: Mapping[str, T], key: str) -> dict[str, T]:
    """Keys may also be written as the default headers."""
    known, named = [column.name for column in feed.columns], {}
    for written, value in given.items():
        name = snake_case(written)
        if name not in known:
            raise mistake(f"{key}.{name}", unknown_key(name, known).message())
        if name in named:
            raise mistake(f"{key}.{name}", "is given twice. Keep one.")
        named[name] = value
    return named


def _meanings(given: Mapping[str, str], key: str) -> dict[str, str]:
    meanings = {typed: "" if meant in BLANKS else meant for typed, meant in given.items()}
    seen: dict[str, str] = {}
    for typed, meant in meanings.items():
        if seen.setdefault(typed.lower(), meant) != meant:
            raise mistake(f"{key}.{typed}", "differs only in case from a key with another meaning. Keep one.")
    return meanings
