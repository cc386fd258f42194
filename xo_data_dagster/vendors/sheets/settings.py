"""`sheets` in a client's file, and `roster` in the platform's."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import product
from pathlib import Path
from typing import Any, Self

from pydantic import Field, create_model, field_validator, model_validator

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore, SourceId, UserPath
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.reading_settings import Mapped
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, CSAT, QA, QA_PARTNER


class Scale(Settings):
    min: Decimal | None = Field(default=None, ge=0, le=1000)
    max: Decimal = Field(description="10", gt=0, le=1000)
    satisfied: Decimal | None = None


class SheetPart(Mapped):
    file: OneOrMore[UserPath] = []
    spreadsheet: str | None = None
    tab: OneOrMore[str] = []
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

    def layout(self, feed: Feed, key: str = "") -> Layout:
        return self._layout(feed, key, scale=self.scale.model_dump(mode="json") if self.scale else None)


def check_sheet(feed: Feed, parts: Sequence[SheetPart], key: str) -> None:
    sources = [source for part in parts for source in part.source_ids(Path())]
    # A workbook named without a tab stands for whichever tab has the header.
    if len(set(sources)) < len(sources) or any(source[:-1] in sources for source in sources):
        raise mistake(key, "names one file or tab twice, which would count its rows twice. Remove one.")
    for part in parts:
        part.layout(feed, f"{key}.")
        if part.scale and all(column.name != "score" for column in feed.columns):
            raise mistake(f"{key}.scale", "does not apply: this sheet has no score. Remove it.")
        if part.scale != parts[0].scale:
            raise mistake(f"{key}.scale", "must be the same for every part of a sheet, since they are averaged.")


SheetParts = OneOrMore[SheetPart]
DEFAULT_SCALES = {
    QA: Scale(min=Decimal(0), max=Decimal(100)),
    QA_PARTNER: Scale(min=Decimal(0), max=Decimal(100)),
    CSAT: Scale(min=Decimal(1), max=Decimal(5), satisfied=Decimal(4)),
}


def whole_scale(feed: Feed, given: Scale | None) -> Scale:
    default = DEFAULT_SCALES[feed]
    return given.model_copy(update={"min": default.min}) if given and given.min is None else given or default


# A key for each declared sheet.
_optional: dict[str, Any] = {feed.name: (SheetParts | None, None) for feed in CLIENT_SHEETS}
_SheetKeys = create_model("SheetKeys", __base__=Settings, **_optional)


class SheetsSettings(_SheetKeys):
    def parts(self, feed: Feed) -> list[SheetPart]:
        return getattr(self, feed.name) or []

    def scale(self, feed: Feed) -> Scale:
        return whole_scale(feed, next((part.scale for part in self.parts(feed)), None))

    @model_validator(mode="after")
    def _check_sheets(self) -> Self:
        for feed in CLIENT_SHEETS:
            check_sheet(feed, self.parts(feed), feed.name)
        for feed in DEFAULT_SCALES:
            scale, key = self.scale(feed), f"{feed.name}.scale"
            lowest = scale.min or 0
            if lowest >= scale.max:
                raise mistake(key, "needs a `min` below its `max`.")
            if feed is not CSAT and scale.satisfied is not None:
                raise mistake(f"{key}.satisfied", "applies to the csat sheet alone. Remove it.")
            if feed is CSAT and (scale.satisfied is None or not lowest <= scale.satisfied <= scale.max):
                raise mistake(f"{key}.satisfied", "needs the lowest score on this scale that counts as satisfied.")
        return self
