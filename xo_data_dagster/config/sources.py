"""Where each feed comes from, and how its tables are written."""

import codecs
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from xo_data_dagster.config.reading import Settings, mistake, unknown_key
from xo_data_dagster.sources.feed import Feed, comparable, snake_case
from xo_data_dagster.sources.gladly.feeds import REPORTS
from xo_data_dagster.sources.source import DateOrder, DecimalMark, Layout

T = TypeVar("T")
OneOrMore = Annotated[
    list[T], BeforeValidator(lambda given: given if isinstance(given, list) else [given]), Field(min_length=1)
]
UserPath = Annotated[Path, AfterValidator(Path.expanduser)]


def column_headers(feed: Feed, given: Mapping[str, str], key: str) -> dict[str, str]:
    """A `columns` mapping by column name. Its keys may also be written as the default headers."""
    defaults = {column.name: column.header for column in feed.columns}
    mapped = {snake_case(name): header for name, header in given.items()}
    for name, header in mapped.items():
        if name not in defaults:
            raise mistake(f"{key}.{name}", unknown_key(name, defaults).message())
        if not comparable(header):
            raise mistake(f"{key}.{name}", "needs the header of the column that holds it.")
        for other, other_header in (defaults | mapped).items():
            if other != name and comparable(other_header) == comparable(header):
                raise mistake(f"{key}.{name}", f"names the header that `{other}` reads. Map `{other}` too.")
    return mapped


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

    def _layout(self, feed: Feed, columns: Mapping[str, str], has_score_scale: bool = False) -> Layout:
        headers = column_headers(feed, columns, "columns")
        return Layout(headers, self.encoding, self.date_order, self.decimal_mark, has_score_scale)


class Gladly(Written):
    folder: UserPath = Field(description="sources/wbp/gladly")
    columns: dict[str, dict[str, str]] = {}

    @model_validator(mode="after")
    def _known_columns(self) -> Self:
        feeds = {feed.name: feed for feed in REPORTS}
        for name, columns in self.columns.items():
            if name not in feeds:
                raise mistake(f"columns.{name}", unknown_key(name, feeds).message())
            column_headers(feeds[name], columns, f"columns.{name}")
        return self

    def layout(self, feed: Feed) -> Layout:
        return self._layout(feed, self.columns.get(feed.name, {}))


class Scale(Settings):
    min: Decimal | None = Field(default=None, ge=0, le=1000)
    max: Decimal = Field(description="10", gt=0, le=1000)
    satisfied: Decimal | None = None


class SheetPart(Written):
    file: OneOrMore[UserPath] = Field(description="sources/wbp/qa.csv")
    columns: dict[str, str] = {}
    scale: Scale | None = None

    def layout(self, feed: Feed) -> Layout:
        return self._layout(feed, self.columns, has_score_scale=self.scale is not None)


def check_sheet(feed: Feed, parts: Sequence[SheetPart], key: str) -> None:
    files = [file for part in parts for file in part.file]
    if len(set(files)) < len(files):
        raise mistake(f"{key}.file", "names one file twice, which would count its rows twice. Remove one.")
    for part in parts:
        column_headers(feed, part.columns, f"{key}.columns")
        if part.scale and all(column.name != "score" for column in feed.columns):
            raise mistake(f"{key}.scale", "does not apply: this sheet has no score. Remove it.")
        if part.scale != parts[0].scale:
            raise mistake(f"{key}.scale", "must be the same for every part of a sheet, since they are averaged.")


SheetParts = OneOrMore[SheetPart]
