"""The source of each configured feed, and what landing keeps of its settings."""

from collections.abc import Mapping
from dataclasses import asdict

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.landing.settings import FeedSettings, SourceSettings, VendorSettings
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import RetryPolicy
from xo_data_dagster.readers.source import Source
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.vendors.sheets.tables import table_feed, table_feeds
from xo_data_dagster.vendors.sheets.vendor import sheet_sources
from xo_data_dagster.vendors.vendor import Context


def core_sources(home: Home) -> dict[Feed, Source]:
    return sheet_sources({ROSTER: home.platform.roster}, _context(home, "UTC"))


def client_sources(home: Home, client: Client) -> dict[Feed, Source]:
    context = _context(home, client.timezone)
    return {
        feed: source
        for vendor, settings in client.vendors()
        for feed, source in vendor.sources(settings, context).items()
    }


def table_sources(home: Home, client: Client) -> dict[Feed, Source]:
    return sheet_sources(table_feeds(client.tables), _context(home, client.timezone))


def settings_to_keep(client: Client, sources: Mapping[Feed, Source]) -> SourceSettings:
    """What reading these sources' history will need, should the client's file drop them."""
    feeds = {
        feed.name: FeedSettings(
            vendor=feed.vendor,
            is_log=feed.is_log,
            layout=asdict(source.layout) if source.layout else None,
            lag=(source.lag.complete_after, source.lag.final_after) if source.lag else None,
        )
        for feed, source in sources.items()
    }
    for name, parts in client.tables.items():
        feed = table_feed(name, parts[0].declared)
        feeds[feed.name] = FeedSettings(vendor=feed.vendor, columns=parts[0].declared)
    vendors = {
        vendor.key: VendorSettings(
            lists={name: list(items) for name, items in vendor.lists(settings).items()},
            link_url=vendor.link_url(settings),
        )
        for vendor, settings in client.vendors()
    }
    return SourceSettings(feeds=feeds, vendors=vendors)


def _context(home: Home, timezone: str) -> Context:
    retry_policy = RetryPolicy(**home.platform.retries.model_dump())
    return Context(home.root, timezone, retry_policy, home.state / "pace", home.platform.google)
