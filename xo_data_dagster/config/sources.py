"""Where each feed comes from, and how its tables are written."""

import codecs
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import product
from pathlib import Path
from typing import Self

from pydantic import Field, field_validator, model_validator

from xo_data_dagster.readers.feed import Feed, comparable, snake_case
from xo_data_dagster.readers.settings_file import Settings, mistake, unknown_key
from xo_data_dagster.readers.settings_values import OneOrMore, Origin, SourceId, UserPath, VariableName
from xo_data_dagster.readers.source import DateOrder, DecimalMark, Layout
from xo_data_dagster.vendors.gladly.feeds import REPORTS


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

    def _layout(self, feed: Feed, columns: Mapping[str, str], scale: Mapping[str, str | None] | None = None) -> Layout:
        headers = column_headers(feed, columns, "columns")
        return Layout(headers, self.encoding, self.date_order, self.decimal_mark, scale)


class Gladly(Written):
    folder: UserPath | None = None
    url: Origin | None = None
    user_env: VariableName | None = None
    token_env: VariableName | None = None
    work_sessions_version: int = Field(default=4, ge=2, le=4)
    # Half of the ten that the client's whole organisation may ask for.
    reports_per_minute: int = Field(default=5, ge=1)
    row_cap: int = Field(default=100_000, ge=10)
    restated_days: int = Field(default=7, ge=1, le=90)
    stale_days_per_run: int = Field(default=30, ge=0)
    columns: dict[str, dict[str, str]] = {}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.folder is None) == (self.url is None):
            raise mistake("", "needs either `folder`, for downloaded reports, or `url`, for the API.")
        for key in ("user_env", "token_env"):
            if self.url and not getattr(self, key):
                raise mistake(
                    key, f"is missing. Name the environment variable, as in `{key}: WBP_GLADLY_{key[:-4].upper()}`."
                )
        return self

    def source_id(self, root: Path) -> SourceId:
        return (root / self.folder).resolve().parts if self.folder else (str(self.url),)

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


class Sprout(Settings):
    customer_id: int = Field(description="123456", ge=1)
    token_env: VariableName = Field(description="CND_SPROUT_TOKEN")
    url: Origin = "https://api.sproutsocial.com"
    groups: OneOrMore[int] = []
    topic_tags: OneOrMore[str] = []
    article_hosts: OneOrMore[str] = []
    requests_per_minute: int = Field(default=50, ge=1)
    restated_days: int = Field(default=7, ge=1, le=90)

    @field_validator("article_hosts")
    @classmethod
    def _bare_hosts(cls, hosts: list[str]) -> list[str]:
        bare = [re.sub("^https?://|/$", "", host.lower()) for host in hosts]
        if not all(re.fullmatch(r"[\w.-]+", host) for host in bare):
            raise ValueError("needs hosts alone, such as help.example.com.")
        return bare


class Scale(Settings):
    min: Decimal | None = Field(default=None, ge=0, le=1000)
    max: Decimal = Field(description="10", gt=0, le=1000)
    satisfied: Decimal | None = None


class SheetPart(Written):
    file: OneOrMore[UserPath] = []
    spreadsheet: str | None = None
    tab: OneOrMore[str] = []
    columns: dict[str, str] = {}
    scale: Scale | None = None

    @field_validator("spreadsheet")
    @classmethod
    def _key(cls, given: str) -> str:
        key = re.fullmatch(
            r"(?:https://docs\.google\.com/spreadsheets/(?:u/\d+/)?d/)?([\w-]+)(?:[/?#].*)?", given, re.A
        )
        if not key:
            raise ValueError("needs the spreadsheet's address, or the key that follows /d/ in it.")
        return key[1]

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.file) == bool(self.spreadsheet):
            raise mistake("", "needs either `file: sources/wbp/qa.csv`, or `spreadsheet` and `tab`.")
        if self.spreadsheet and not self.tab:
            raise mistake("tab", "goes with `spreadsheet`, as in {spreadsheet: KEY, tab: May}.")
        return self

    def files_and_tabs(self) -> list[tuple[Path, str | None]]:
        tabs: Sequence[str | None] = self.tab or (None,)
        return list(product(self.file, tabs))

    def source_ids(self, root: Path) -> list[SourceId]:
        if self.spreadsheet:
            return [(self.spreadsheet, tab.casefold()) for tab in self.tab]
        return [
            (*(root / file).resolve().parts, *([tab.casefold()] if tab else [])) for file, tab in self.files_and_tabs()
        ]

    def layout(self, feed: Feed) -> Layout:
        return self._layout(feed, self.columns, self.scale.model_dump(mode="json") if self.scale else None)


def check_sheet(feed: Feed, parts: Sequence[SheetPart], key: str) -> None:
    sources = [source for part in parts for source in part.source_ids(Path())]
    # A workbook named without a tab stands for whichever tab has the header.
    if len(set(sources)) < len(sources) or any(source[:-1] in sources for source in sources):
        raise mistake(key, "names one file or tab twice, which would count its rows twice. Remove one.")
    for part in parts:
        column_headers(feed, part.columns, f"{key}.columns")
        if part.scale and all(column.name != "score" for column in feed.columns):
            raise mistake(f"{key}.scale", "does not apply: this sheet has no score. Remove it.")
        if part.scale != parts[0].scale:
            raise mistake(f"{key}.scale", "must be the same for every part of a sheet, since they are averaged.")


SheetParts = OneOrMore[SheetPart]
