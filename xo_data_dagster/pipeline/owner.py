"""Joins configuration to sources, landing and the warehouse, for a client or for CORE_DB."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from xo_data_dagster.config.automation import Freshness
from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.store import FolderStore, Store
from xo_data_dagster.pipeline.sources import client_sources, core_sources
from xo_data_dagster.sources.catalog import CLIENT_FEEDS
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.sheets.feeds import ROSTER
from xo_data_dagster.sources.source import Source
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import CORE, Warehouse


@dataclass(frozen=True)
class Owner:
    """Whose database it is. A feed with no source reads as empty. Sources remember their faults, so use one per run."""

    home: Home
    code: str
    client: Client | None
    feeds: Sequence[Feed]
    sources: Mapping[Feed, Source]

    @classmethod
    def of(cls, home: Home, code: str) -> "Owner":
        if code == CORE:
            return cls(home, CORE, None, [ROSTER], core_sources(home))
        client = home.client(code)
        return cls(home, code, client, CLIENT_FEEDS, client_sources(home, client))

    @property
    def timezone(self) -> str:
        return self.client.timezone if self.client else "UTC"

    @property
    def freshness(self) -> Freshness:
        return self.client.freshness if self.client else Freshness()

    @property
    def today(self) -> date:
        return datetime.now(ZoneInfo(self.timezone)).date()

    @property
    def warehouse(self) -> Warehouse:
        return DuckDbWarehouse(self.home.root / "warehouse")

    @cached_property
    def store(self) -> Store:
        s3 = self.home.platform.landing
        if s3 is None:
            return FolderStore(self.home.root / "landing")
        # Slow to import, and most laptops never need it.
        from xo_data_dagster.landing.s3_store import S3Store

        return S3Store(**s3.model_dump(), cache=self.home.state / "manifests")

    def landing(self, feed: Feed) -> FeedLanding:
        return FeedLanding(self.store, self.home.state / "staging", self.code, feed.name)
