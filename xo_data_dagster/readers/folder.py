"""Gladly's reports as downloaded files, in one subfolder per feed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.csv_table import unreadable_file
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.files import checksum, read_file
from xo_data_dagster.readers.source import Layout, RawTable, Window

# What file managers and office programs leave beside people's files.
CLUTTER_PREFIXES = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ReportFolder:
    home: Path
    folder: Path
    feed: Feed
    layout: Layout
    kind = "file"
    lag = None

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Every file whose content is new, whole and in name order, whatever days were asked for."""
        subfolder = self.folder / self.feed.name
        names = self._file_names(subfolder)
        if not names and not landed_content:
            raise SourceError(f"{subfolder}: holds no file. Put at least one {self.feed.name} report there.")
        seen = set(landed_content)
        for name in names:
            shown = name.encode(errors="replace").decode()
            content_id = checksum(self.home / name, shown)
            if content_id not in seen:
                seen.add(content_id)
                yield replace(read_file(self.home / name, shown, self.feed, self.layout), content_id=content_id)

    def layout_of(self, table_name: str) -> Layout:
        return self.layout

    def _file_names(self, subfolder: Path) -> list[str]:
        try:
            entries = [
                subfolder / entry.name
                for entry in (self.home / subfolder).iterdir()
                if not entry.name.startswith(CLUTTER_PREFIXES)
            ]
        except OSError as error:
            raise unreadable_file(str(subfolder), error) from error
        return sorted(
            name
            for entry in entries
            for name in (self._file_names(entry) if (self.home / entry).is_dir() else [entry.as_posix()])
        )
