"""A sheet is one or more files or tabs, read together as one snapshot."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.files import checksum, read_file
from xo_data_dagster.readers.source import Layout, RawTable, Window
from xo_data_dagster.vendors.sheets.google import SheetTab


@dataclass(frozen=True)
class SheetFile:
    home: Path
    name: str
    layout: Layout
    tab: str | None = None

    def read(self, feed: Feed) -> RawTable:
        shown = f'{self.name}, tab "{self.tab}"' if self.tab else self.name
        return read_file(self.home / self.name, shown, feed, self.layout, self.tab)


@dataclass(frozen=True)
class Sheet:
    feed: Feed
    parts: Sequence[SheetFile | SheetTab]
    lag = None
    layout = None

    @property
    def kind(self) -> str:
        return "api" if any(isinstance(part, SheetTab) for part in self.parts) else "file"

    def checksums(self) -> list[str]:
        """Of its files."""
        return [checksum(part.home / part.name, part.name) for part in self.parts if isinstance(part, SheetFile)]

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        return (part.read(self.feed) for part in self.parts)
