"""A folder of downloaded reports or exports. Each file is read once, whatever it is called."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import partial_downloads
from xo_data_dagster.readers.checksums import Checksums
from xo_data_dagster.readers.csv_table import unreadable_file
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.files import changed_file, read_file
from xo_data_dagster.readers.leaving_out import how_to_leave_out
from xo_data_dagster.readers.preview import has_a_header
from xo_data_dagster.readers.source import Layout, RawTable, Window

# What file managers and office programs leave beside people's files.
CLUTTER_PREFIXES = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
# Such a file is meant to be read. We cannot see whether an .xls has the headers.
EXPORT_SUFFIXES = (".csv", ".xlsx", ".xls")
UNFINISHED, UNRELATED = "an unfinished download", "has no row of the feed's headers"
# Its path, its name, and its checksum unless it cannot be read.
FolderFile = tuple[Path, str, str | None]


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
        return (self.table(*file) for file in self.new_files(landed_content, Checksums()))

    def table(self, path: Path, name: str, content_id: str | None) -> RawTable:
        if whole := partial_downloads.whole_of(path, name):
            raise SourceError(
                f"{name}: is the start of {_shown(whole.name)}, cut short. Take out whichever of the two is wrong."
            )
        table = read_file(path, name, self.feed, self.layout)
        if table.content_id != content_id:
            raise changed_file(name)
        return table

    def new_files(
        self,
        landed_content: Collection[str],
        checksums: Checksums,
        overwritten: Collection[tuple[str, str | None]] = (),
    ) -> Iterator[FolderFile]:
        """`overwritten` are the names and checksums of files that were saved again. One that is put back is new."""
        files, _ = self._survey(landed_content)
        if not files and not landed_content:
            raise SourceError(
                f"{self.folder}: holds no file to read. Put at least one {self.feed.name} report there."
                + how_to_leave_out(self.feed)
            )
        seen = set(landed_content)
        for path, name in files:
            content_id = checksums.of(path, name)
            if content_id not in seen or (name, content_id) in overwritten:
                seen.update(filter(None, [content_id]))
                yield Path(path), name, content_id

    def passed_over(self, landed_content: Collection[str]) -> dict[str, str]:
        """Why each file is no export, by its name."""
        return self._survey(landed_content)[1]

    def _survey(self, landed_content: Collection[str]) -> tuple[list[tuple[str, str]], dict[str, str]]:
        files = [(path, _shown(name)) for _, name, path in sorted(self._files(self.home / self.folder, self.folder))]
        unfinished = {name for _, name in files if partial_downloads.is_named_so(name)}
        files = [(path, name) for path, name in files if name not in unfinished]
        unrelated = {name for path, name in files if self._is_unrelated(path, name, landed_content)}
        # A new log's files have none of our headers until they are mapped, and their fault says how.
        if self.feed.is_log and not landed_content and len(unrelated) == len(files):
            unrelated = set()
        reasons = dict.fromkeys(unfinished, UNFINISHED) | dict.fromkeys(unrelated, UNRELATED)
        return [(path, name) for path, name in files if name not in unrelated], dict(sorted(reasons.items()))

    def _is_unrelated(self, path: str, name: str, landed_content: Collection[str]) -> bool:
        # What we may not look into may well be an export.
        if name.lower().endswith(EXPORT_SUFFIXES) or not os.access(path, os.R_OK):
            return False
        has_landed = Checksums().of(path, name) in landed_content
        return not has_landed and not has_a_header(Path(path), name, self.feed, self.layout)

    def _files(self, path: str | Path, name: str | Path) -> Iterator[tuple[int, str, str]]:
        """When each was last modified, its name and its path. As text, since a folder may have thousands."""
        try:
            entries = [each for each in os.scandir(path) if not each.name.startswith(CLUTTER_PREFIXES)]
        except OSError as error:
            way_out = how_to_leave_out(self.feed) if name == self.folder else ""
            raise SourceError(f"{unreadable_file(_shown(str(name)), error)}{way_out}") from error
        for entry in entries:
            its_name, is_folder, modified_at = f"{name}/{entry.name}".removeprefix("./"), False, 0
            # Reading it will say what is wrong.
            with suppress(OSError):
                is_folder = entry.is_dir() and not partial_downloads.is_named_so(entry.name)
                modified_at = 0 if is_folder else entry.stat().st_mtime_ns
            if is_folder:
                yield from self._files(entry.path, its_name)
            else:
                yield modified_at, its_name, entry.path


def _shown(name: str) -> str:
    return name.encode(errors="replace").decode()
