"""The source of each configured feed."""

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import RetryPolicy
from xo_data_dagster.readers.source import Source
from xo_data_dagster.vendors.sheets.feeds import ROSTER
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


def _context(home: Home, timezone: str) -> Context:
    retry_policy = RetryPolicy(**home.platform.retries.model_dump())
    return Context(home.root, timezone, retry_policy, home.state / "pace", home.platform.google)
