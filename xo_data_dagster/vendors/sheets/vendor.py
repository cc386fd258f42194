"""The sheets, from files or from Google."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Source
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, ROSTER
from xo_data_dagster.vendors.sheets.google import GoogleAccount, SheetTab
from xo_data_dagster.vendors.sheets.settings import SheetPart, SheetsSettings
from xo_data_dagster.vendors.sheets.sheet import Sheet, SheetFile
from xo_data_dagster.vendors.vendor import Context, GoogleSettings, Starter, Vendor


class Sheets(Vendor[SheetsSettings]):
    key = folder = "sheets"
    settings_type = SheetsSettings
    feeds = CLIENT_SHEETS
    starter = Starter(files=[(f"{feed.name}.csv", feed) for feed in CLIENT_SHEETS])

    @property
    def silver_feeds(self) -> Sequence[Feed]:
        return (*self.feeds, ROSTER)

    def sources(self, settings: SheetsSettings, context: Context) -> dict[Feed, Source]:
        return sheet_sources({feed: parts for feed in self.feeds if (parts := settings.parts(feed))}, context)

    def source_ids(self, settings: SheetsSettings, root: Path) -> Iterator[tuple[str, SourceId]]:
        for feed in self.feeds:
            for part in settings.parts(feed):
                yield from ((f"{self.key}.{feed.name}", source) for source in part.source_ids(root))

    def check_start_date(self, settings: SheetsSettings, start_date: date) -> None:
        settings.check_starts(start_date)

    def secret_names(self, settings: SheetsSettings, google: GoogleSettings) -> list[str]:
        return sheet_secret_names([part for feed in self.feeds for part in settings.parts(feed)], google)


def sheet_secret_names(parts: Sequence[SheetPart], google: GoogleSettings) -> list[str]:
    return [google.credentials_env] if any(part.spreadsheet for part in parts) else []


def sheet_sources(sheets: dict[Feed, list[SheetPart]], context: Context) -> dict[Feed, Source]:
    google = context.google
    pace = context.pace(google.url, google.requests_per_minute)
    account = GoogleAccount(google.credentials_env, google.url, context.retry_policy, pace)
    return {
        feed: Sheet(feed, [table for part in parts for table in _tables(context.root, account, feed, part)])
        for feed, parts in sheets.items()
    }


def _tables(root: Path, account: GoogleAccount, feed: Feed, part: SheetPart) -> list[SheetFile | SheetTab]:
    layout = part.layout(feed)
    if part.spreadsheet:
        return [SheetTab(account, part.spreadsheet, tab, layout) for tab in part.tab]
    return [SheetFile(root, file.as_posix(), layout, tab) for file, tab in part.files_and_tabs()]
