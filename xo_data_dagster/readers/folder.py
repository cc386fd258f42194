"""A folder of downloaded reports or exports. Each file is read once, whatever it is called."""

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
        """Every file whose content is new, whole and oldest first, whatever days were asked for."""
        for path, name, content_id in self.new_files(landed_content):
            yield replace(read_file(path, name, self.feed, self.layout), content_id=content_id)

    def new_files(self, landed_content: Collection[str]) -> Iterator[tuple[Path, str, str]]:
        """Each one's path, name and checksum."""
        names = [name for _, name in sorted(self._files(self.folder))]
        if not names and not landed_content:
            raise SourceError(f"{self.folder}: holds no file. Put at least one {self.feed.name} report there.")
        seen = set(landed_content)
        for name in names:
            shown = name.encode(errors="replace").decode()
            content_id = checksum(self.home / name, shown)
            if content_id not in seen:
                seen.add(content_id)
                yield self.home / name, shown, content_id

    def _files(self, folder: Path) -> Iterator[tuple[int, str]]:
        """When each was last modified, and its name."""
        name = folder
        try:
            for entry in (self.home / folder).iterdir():
                name = folder / entry.name
                if not entry.name.startswith(CLUTTER_PREFIXES):
                    yield from self._files(name) if entry.is_dir() else [(entry.stat().st_mtime_ns, name.as_posix())]
        except OSError as error:
            raise unreadable_file(name.as_posix().encode(errors="replace").decode(), error) from error
