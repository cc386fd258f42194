"""A folder of downloaded reports or exports. Each file is read once, whatever it is called."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import partial_downloads
from xo_data_dagster.readers.csv_table import unreadable_file
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.files import changed_file, checksum, read_file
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
        return (self.table(*file) for file in self.new_files(landed_content))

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
        self, landed_content: Collection[str], overwritten: Collection[tuple[str, str | None]] = ()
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
            content_id = _checksum(path, name)
            if content_id not in seen or (name, content_id) in overwritten:
                seen.update(filter(None, [content_id]))
                yield path, name, content_id

    def passed_over(self, landed_content: Collection[str]) -> dict[str, str]:
        """Why each file is no export, by its name."""
        return self._survey(landed_content)[1]

    def _survey(self, landed_content: Collection[str]) -> tuple[list[tuple[Path, str]], dict[str, str]]:
        files = [(self.home / name, _shown(name)) for _, name in sorted(self._files(self.folder))]
        unfinished = {name for path, name in files if partial_downloads.is_named_so(path)}
        files = [(path, name) for path, name in files if name not in unfinished]
        unrelated = {name for path, name in files if self._is_unrelated(path, name, landed_content)}
        # A new log's files have none of our headers until they are mapped, and their fault says how.
        if self.feed.is_log and not landed_content and len(unrelated) == len(files):
            unrelated = set()
        reasons = dict.fromkeys(unfinished, UNFINISHED) | dict.fromkeys(unrelated, UNRELATED)
        return [(path, name) for path, name in files if name not in unrelated], dict(sorted(reasons.items()))

    def _is_unrelated(self, path: Path, name: str, landed_content: Collection[str]) -> bool:
        # What we may not look into may well be an export.
        if path.suffix.lower() in EXPORT_SUFFIXES or not os.access(path, os.R_OK):
            return False
        return _checksum(path, name) not in landed_content and not has_a_header(path, name, self.feed, self.layout)

    def _files(self, folder: Path) -> Iterator[tuple[int, str]]:
        """When each was last modified, and its name."""
        try:
            entries = [each for each in (self.home / folder).iterdir() if not each.name.startswith(CLUTTER_PREFIXES)]
        except OSError as error:
            way_out = how_to_leave_out(self.feed) if folder == self.folder else ""
            raise SourceError(f"{unreadable_file(_shown(folder.as_posix()), error)}{way_out}") from error
        for entry in entries:
            is_folder, modified_at = False, 0
            # Reading it will say what is wrong.
            with suppress(OSError):
                is_folder, modified_at = entry.is_dir(), entry.stat().st_mtime_ns
            if is_folder and not partial_downloads.is_named_so(entry):
                yield from self._files(folder / entry.name)
            else:
                yield modified_at, (folder / entry.name).as_posix()


def _checksum(path: Path, name: str) -> str | None:
    with suppress(SourceError):
        return checksum(path, name)
    return None


def _shown(name: str) -> str:
    return name.encode(errors="replace").decode()
