"""Joins configuration to sources, landing and the warehouse, for a client or for CORE_DB."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.config.sources import SheetPart
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.store import FolderStore
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.gladly.feeds import REPORTS
from xo_data_dagster.sources.gladly.folder import ReportFolder
from xo_data_dagster.sources.sheets.feeds import CLIENT_SHEETS, ROSTER
from xo_data_dagster.sources.sheets.sheet import Sheet, SheetFile
from xo_data_dagster.sources.source import Source
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import CORE, Warehouse


@dataclass(frozen=True)
class Owner:
    """Whose database it is. A feed with no source reads as empty."""

    home: Home
    code: str
    client: Client | None
    feeds: Sequence[Feed]
    sources: Mapping[Feed, Source]

    @classmethod
    def core(cls, home: Home) -> "Owner":
        return cls(home, CORE, None, [ROSTER], {ROSTER: _sheet(home.root, ROSTER, home.platform.roster)})

    @classmethod
    def of_client(cls, home: Home, code: str) -> "Owner":
        client = home.client(code)
        sources: dict[Feed, Source] = {}
        if gladly := client.gladly:
            sources |= {feed: ReportFolder(home.root, gladly.folder, feed, gladly.layout(feed)) for feed in REPORTS}
        for feed in CLIENT_SHEETS:
            if parts := client.sheets.parts(feed):
                sources[feed] = _sheet(home.root, feed, parts)
        return cls(home, code, client, [*REPORTS, *CLIENT_SHEETS], sources)

    @property
    def timezone(self) -> str:
        return self.client.timezone if self.client else "UTC"

    @property
    def warehouse(self) -> Warehouse:
        return DuckDbWarehouse(self.home.root / "warehouse")

    def landing(self, feed: Feed) -> FeedLanding:
        folder = self.home.root / "landing"
        return FeedLanding(FolderStore(folder), folder / ".staging", self.code, feed.name)


def _sheet(root: Path, feed: Feed, parts: Sequence[SheetPart]) -> Sheet:
    return Sheet(feed, [SheetFile(root, file.as_posix(), part.layout(feed)) for part in parts for file in part.file])
