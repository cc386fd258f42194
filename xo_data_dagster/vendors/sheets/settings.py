"""`sheets` in a client's file, and `roster` in the platform's."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import product
from pathlib import Path
from typing import Any, Self

from pydantic import create_model, field_validator, model_validator

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore, SourceId, UserPath
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.reading_settings import Mapped
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, QA, QA_PARTNER
from xo_data_dagster.vendors.sheets.forms import (
    AutoFail,
    Question,
    check_questions,
    entries_by_question,
    questions_to_store,
)
from xo_data_dagster.vendors.sheets.scales import DEFAULT_SCALES, Scale, check_scales, check_start, scales_to_store


class SheetPart(Mapped):
    file: OneOrMore[UserPath] = []
    spreadsheet: str | None = None
    tab: OneOrMore[str] = []
    scale: OneOrMore[Scale] = []
    auto_fail: AutoFail | None = None
    questions: OneOrMore[Question] = []
    ignore: OneOrMore[str] = []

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
        return self._layout(
            feed,
            key,
            scale=scales_to_store(self.scale),
            auto_fail={self.auto_fail.column: self.auto_fail.values} if self.auto_fail else {},
            questions=questions_to_store(self.questions),
            ignore=self.ignore,
        )


def check_sheet(feed: Feed, parts: Sequence[SheetPart], key: str) -> None:
    sources = [source for part in parts for source in part.source_ids(Path())]
    # A workbook named without a tab stands for whichever tab has the header.
    if len(set(sources)) < len(sources) or any(source[:-1] in sources for source in sources):
        raise mistake(key, "names one file or tab twice, which would count its rows twice. Remove one.")
    for part in parts:
        part.layout(feed, f"{key}.")
        if part.scale and feed not in DEFAULT_SCALES:
            raise mistake(f"{key}.scale", "does not apply: this sheet has no score. Remove it.")
        if part.scale != parts[0].scale:
            raise mistake(
                f"{key}.scale",
                "must be the same for every part of a sheet. If it changed on some day, give each part the whole list, "
                "as in [{max: 100}, {max: 20, from: 2026-12-14}].",
            )
        if part.scale:
            check_scales(feed, part.scale, f"{key}.scale")
        for setting in ("auto_fail", "questions") if feed not in (QA, QA_PARTNER) else ():
            if getattr(part, setting):
                raise mistake(f"{key}.{setting}", "applies to the qa and qa_partner sheets alone. Remove it.")
        check_questions(part.questions, f"{key}.questions")


SheetParts = OneOrMore[SheetPart]


# A key for each declared sheet.
_optional: dict[str, Any] = {feed.name: (SheetParts | None, None) for feed in CLIENT_SHEETS}
_SheetKeys = create_model("SheetKeys", __base__=Settings, **_optional)


class SheetsSettings(_SheetKeys):
    def parts(self, feed: Feed) -> list[SheetPart]:
        return getattr(self, feed.name) or []

    def check_starts(self, start_date: date) -> None:
        for feed in CLIENT_SHEETS:
            for part in self.parts(feed):
                check_start(part.scale, start_date, f"sheets.{feed.name}.scale", "scales")
                for column, entries in entries_by_question(part.questions).items():
                    check_start(entries, start_date, f"sheets.{feed.name}.questions", f'entries for "{column}"')

    @model_validator(mode="after")
    def _check_sheets(self) -> Self:
        for feed in CLIENT_SHEETS:
            check_sheet(feed, self.parts(feed), feed.name)
        return self
