"""How a log's mapping fits the headers of its new files."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from xo_data_dagster.errors import SourceError, XoDataError
from xo_data_dagster.readers.checksums import Checksums
from xo_data_dagster.readers.feed import Column, Feed
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.headers import find_columns, positions_of
from xo_data_dagster.readers.preview import Preview, preview
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.extract.one_feed import landed_parts
from xo_data_dagster.tenants.tenant import Tenant

MOST_SAMPLES = 3


@dataclass(frozen=True)
class Header:
    text: str
    samples: list[str]
    # Our columns, or `where`.
    read_as: list[str]


@dataclass(frozen=True)
class Fit:
    """For files that have the same headers."""

    files: list[str]
    headers: list[Header]
    constants: dict[str, str]
    # The headers that the settings name and these files lack, each after the setting that names it.
    missing: list[tuple[str, str]]
    unmapped: list[Column]


def fits(tenant: Tenant, feed: Feed) -> list[Fit]:
    """The commonest first. A file that is no table has none; reading the source says why."""
    folder = tenant.sources[feed]
    assert isinstance(folder, ReportFolder)
    alike: dict[tuple[str, ...], dict[str, Preview]] = defaultdict(dict)
    with suppress(XoDataError):
        landed = {part.content_id or "" for part in landed_parts(tenant, feed)}
        for path, name, _ in folder.new_files(landed, Checksums()):
            with suppress(SourceError):
                top = preview(path, name, feed, folder.layout)
                if top.is_text:
                    alike[tuple(top.headers)][name] = top
    found = [_fit(feed, folder.layout, headers, tops) for headers, tops in alike.items()]
    return sorted(found, key=lambda fit: -len(fit.files))


def _fit(feed: Feed, layout: Layout, headers: Sequence[str], tops: dict[str, Preview]) -> Fit:
    named = [(name, header) for name in layout.headers for header in layout.headers_of(name)]
    named += [("where", header) for header in layout.where]
    places = [(name, at) for name, header in named for at in positions_of(header, headers)]
    places += [(name, at) for name, found in find_columns(feed, layout, headers).items() for at in found]
    rows = [cells for top in tops.values() for cells in top.rows]
    read = {name for name, _ in places}
    return Fit(
        files=sorted(tops),
        headers=[
            Header(text, _samples(rows, at), list(dict.fromkeys(name for name, place in places if place == at)))
            for at, text in enumerate(headers)
        ],
        constants={name: value for name, value in layout.constants.items() if name not in read},
        missing=[(name, header) for name, header in named if not positions_of(header, headers)],
        unmapped=[column for column in feed.columns if column.name not in {*read, *layout.headers, *layout.constants}],
    )


def _samples(rows: Sequence[Sequence[str]], at: int) -> list[str]:
    cells = (cells[at].strip() for cells in rows if at < len(cells))
    return list(dict.fromkeys(filter(None, cells)))[:MOST_SAMPLES]
