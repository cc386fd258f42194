"""Which of a log's settings, as they were edited over time, are meant for each of its files.

An edit is either a correction, which reaches old files, or follows a change in the export, and must not.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.headers import find_columns, is_header, positions_of
from xo_data_dagster.readers.source import Layout

T = TypeVar("T")


@dataclass(frozen=True)
class Export:
    """A file's headers, and settings that were written for it."""

    headers: Sequence[str]
    layout: Layout

    def has(self, headers: Iterable[str]) -> bool:
        return all(len(positions_of(header, self.headers)) == 1 for header in headers)

    def columns(self, feed: Feed) -> set[str]:
        found = find_columns(feed, self.layout, self.headers)
        return {*self.layout.headers, *(name for name, positions in found.items() if positions)}


def layouts_meant(feed: Feed, files: Sequence[Export], edits: Sequence[Layout]) -> list[Layout]:
    """`files` are as they landed, and `edits` are all the settings that the log has had. Both are oldest first."""
    alike = {repr(file): file for file in files}
    # The last edit under which each landed. Landing may have kept none that early.
    landed_under = {
        key: max((at for at, edit in enumerate(edits) if edit == file.layout), default=-1)
        for key, file in alike.items()
    }
    # An edit was made for the next file to land, or else for the newest.
    exports = [
        Export(next((file for key, file in alike.items() if landed_under[key] >= at), files[-1]).headers, edit)
        for at, edit in enumerate(edits if files else ())
    ]
    meant = {key: _followed(feed, file, exports[landed_under[key] + 1 :]) for key, file in alike.items()}
    return [meant[repr(file)] for file in files]


def _followed(feed: Feed, file: Export, later: Iterable[Export]) -> Layout:
    """An export that only gained or lost columns, in an edit that changed nothing else, is still the same export."""
    excused: set[str] = set()
    for edit in later:
        old, new = file.layout, edit.layout
        gained = {name for name in new.headers if not file.has(new.headers_of(name))}
        lost = {name for name in old.headers if name not in new.headers and not edit.has(old.headers_of(name))}
        adapted = replace(
            new,
            headers=_without(new.headers, gained) | _only(old.headers, lost),
            values=_without(new.values, gained | lost) | _only(old.values, gained | lost),
        )
        is_another_export = (
            (gained and lost)
            or gained & file.columns(feed)
            or lost & edit.columns(feed)
            or not edit.has(_named(old) - _named(adapted))
            or not (file.has(new.where) and is_header(feed, adapted, file.headers))
        )
        if not is_another_export and (gained | lost <= excused or adapted == old):
            file, excused = Export(file.headers, adapted), gained | lost
    return file.layout


def _named(layout: Layout) -> set[str]:
    return {*layout.where, *(header for name in layout.headers for header in layout.headers_of(name))}


def _only(settings: Mapping[str, T], names: Collection[str]) -> dict[str, T]:
    return {name: given for name, given in settings.items() if name in names}


def _without(settings: Mapping[str, T], names: Collection[str]) -> dict[str, T]:
    return {name: given for name, given in settings.items() if name not in names}
