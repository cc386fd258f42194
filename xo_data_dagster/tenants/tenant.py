"""Joins configuration to sources, landing and the warehouse, for a client or for CORE_DB."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from xo_data_dagster.config.automation import Freshness
from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.decisions import Decisions
from xo_data_dagster.landing.settings import SettingsHistory, SourceSettings
from xo_data_dagster.landing.store import FolderStore, Store
from xo_data_dagster.liveness import exclusively, note_progress
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Source
from xo_data_dagster.tenants.sources import client_sources, core_sources, settings_to_keep, table_sources
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS, LOG_KINDS
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.vendors.sheets.tables import feed_name, table_feed
from xo_data_dagster.vendors.vendor import Vendor
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import CORE, Warehouse


def store_of(home: Home) -> Store:
    s3 = home.platform.landing
    if s3 is None:
        return FolderStore(home.root / "landing")
    # Slow to import, and most laptops never need it.
    from xo_data_dagster.landing.s3_store import S3Store

    return S3Store(**s3.model_dump(), cache=home.state / "manifests")


def warehouse_of(home: Home) -> Warehouse:
    platform = home.platform
    if platform.warehouse is None:
        return DuckDbWarehouse(home.root / "warehouse", platform.duckdb_memory)
    # Slow to import too.
    from xo_data_dagster.tenants.snowflake import snowflake_warehouse

    return snowflake_warehouse(platform.warehouse)


@dataclass(frozen=True)
class Tenant:
    """Whose database it is. Sources remember their faults, so use one per run."""

    home: Home
    code: str
    client: Client | None
    # Those with a Bronze asset: the ones that every client has, and its configured logs.
    feeds: Sequence[Feed]
    # Configuration decides only what is extracted. Whatever has landed is loaded.
    sources: Mapping[Feed, Source]
    # Also those that it lacks, to show that a warehouse takes their SQL.
    builds_every_vendor: bool = field(default=False, kw_only=True)
    # A Dagster step is given these. Otherwise they are opened when first needed.
    _store: Store | None = None
    _warehouse: Warehouse | None = None
    # Each remembers the manifests that it has read.
    _landings: dict[str, FeedLanding] = field(default_factory=dict)

    @classmethod
    def of(cls, home: Home, code: str, store: Store | None = None, warehouse: Warehouse | None = None) -> "Tenant":
        if code == CORE:
            return cls(home, CORE, None, [ROSTER], core_sources(home), store, warehouse)
        client = home.client(code)
        feeds = [*CLIENT_FEEDS, *client.logs(), FIGURES]
        return cls(home, code, client, feeds, client_sources(home, client), store, warehouse)

    @property
    def timezone(self) -> str:
        return self.client.timezone if self.client else "UTC"

    @property
    def vendors(self) -> list[tuple[Vendor[Any], Any]]:
        """Those that are configured, each with its settings."""
        return self.client.vendors() if self.client else []

    @cached_property
    def tables(self) -> Mapping[Feed, Source]:
        """The user's own. They land like any sheet, and Gold knows nothing of them."""
        return table_sources(self.home, self.client) if self.client else {}

    @property
    def reading_tables(self) -> "Tenant":
        """The same, with those as its sources."""
        return replace(self, sources=self.tables)

    def vendor_of(self, feed: Feed) -> tuple[Vendor[Any], Any]:
        """For a feed that is configured."""
        return next(each for each in self.vendors if feed in (*each[0].feeds, *each[0].logs(each[1])))

    @property
    def freshness(self) -> Freshness:
        return self.client.freshness if self.client else Freshness()

    @property
    def today(self) -> date:
        return datetime.now(ZoneInfo(self.timezone)).date()

    @cached_property
    def warehouse(self) -> Warehouse:
        return self._warehouse or warehouse_of(self.home)

    def lock(self, on_wait: Callable[[], None] = note_progress) -> AbstractContextManager[None]:
        """Held while loading, building and publishing."""
        return exclusively(self.home.state / "locks" / f"{self.code}.lock", on_wait)

    @cached_property
    def store(self) -> Store:
        return self._store or store_of(self.home)

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(self.store, self.home.state / "staging", self.code)

    @cached_property
    def source_settings(self) -> SourceSettings:
        """Today's, and the last ones of whatever the client's file has dropped."""
        if self.client is None:
            return SourceSettings()
        return self._settings_history.latest().updated(settings_to_keep(self.client, self.sources))

    @cached_property
    def settings_over_time(self) -> list[SourceSettings]:
        """Oldest first, and today's last."""
        return [*self._settings_history.versions(), self.source_settings]

    def land_settings(self) -> None:
        """Before anything lands or is built under them."""
        if self.client:
            self._settings_history.note(settings_to_keep(self.client, self.sources))

    @cached_property
    def _settings_history(self) -> SettingsHistory:
        return SettingsHistory(self.store, self.home.state / "staging", self.code)

    @property
    def link_url(self) -> str | None:
        """What links to the client's records start with, where a vendor's settings say."""
        return next((kept.link_url for kept in self.source_settings.vendors.values() if kept.link_url), None)

    @cached_property
    def source_feeds(self) -> list[Feed]:
        """Every feed that can hold rows from outside, configured or not."""
        logs = [
            replace(kind, name=name)
            for name, kept in sorted(self.source_settings.feeds.items())
            for kind in LOG_KINDS
            if kept.is_log and kept.vendor == kind.vendor
        ]
        kept_feeds = sorted(self.source_settings.feeds.items())
        tables = [table_feed(name, kept.columns) for name, kept in kept_feeds if kept.columns is not None]
        return [*(feed for feed in self.feeds if not (feed.is_log or feed is FIGURES)), *logs, *tables]

    @property
    def landed_feeds(self) -> list[Feed]:
        """Those that are loaded: each that has a source or a batch, and a client's own journal."""
        feeds = [feed for feed in self.source_feeds if feed in self.sources or self.landing(feed).manifests()]
        return [*(feed for feed in feeds if not feed.is_open), *([FIGURES] if self.client else [])]

    def landing(self, feed: Feed) -> FeedLanding:
        folder = feed.landing_folder if feed.is_log or feed.is_open else None
        landing = FeedLanding(self.store, self.home.state / "staging", self.decisions, self.code, feed.name, folder)
        return self._landings.setdefault(feed.name, landing)

    def feed(self, name: str) -> Feed:
        """One that is configured."""
        feed = self.landed_feed(name)
        if feed not in self.sources and feed not in self.tables:
            raise ConfigError(
                f"{name} is no longer in clients/{self.code}.yaml, so it cannot be read. Put it back first."
            )
        return feed

    def landed_feed(self, name: str) -> Feed:
        """One that is configured, or that has ever landed."""
        configured = {*self.sources, *self.tables}
        feeds = {feed.name: feed for feed in self.source_feeds if feed in configured or self.landing(feed).batch_ids()}
        name = feed_name(name) if name not in feeds and feed_name(name) in feeds else name
        if name not in feeds:
            raise ConfigError(f"{self.code} has no feed {name}. Its feeds are: {', '.join(feeds)}.")
        return feeds[name]
