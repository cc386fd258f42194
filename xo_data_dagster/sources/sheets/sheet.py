"""A sheet is one or more files or tabs, read together as one snapshot."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.sources.csv_table import read_csv_table
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.sheets.google import SheetTab
from xo_data_dagster.sources.source import Layout, RawTable, Window


@dataclass(frozen=True)
class SheetFile:
    home: Path
    name: str
    layout: Layout

    def read(self, feed: Feed) -> RawTable:
        return read_csv_table(self.home / self.name, self.name, feed, self.layout)


@dataclass(frozen=True)
class Sheet:
    feed: Feed
    parts: Sequence[SheetFile | SheetTab]
    lag = None

    @property
    def kind(self) -> str:
        return "api" if any(isinstance(part, SheetTab) for part in self.parts) else "file"

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        return (part.read(self.feed) for part in self.parts)

    def layout_of(self, table_name: str) -> None:
        return None
