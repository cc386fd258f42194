"""The source of each configured feed."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.config.sources import Gladly, SheetPart, Sprout
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import RetryPolicy
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.readers.source import Lag, Source
from xo_data_dagster.vendors.gladly.api import GladlyApi, GladlyList
from xo_data_dagster.vendors.gladly.feeds import CONVERSATIONS, LISTS, REPORTS, WORK_SESSIONS
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.vendors.gladly.reports import GladlyReport
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, ROSTER
from xo_data_dagster.vendors.sheets.google import GoogleAccount, SheetTab
from xo_data_dagster.vendors.sheets.sheet import Sheet, SheetFile
from xo_data_dagster.vendors.sprout.api import SproutApi
from xo_data_dagster.vendors.sprout.feeds import SPROUT_FEEDS
from xo_data_dagster.vendors.sprout.records import SproutRecords

# Gladly's reports run about an hour behind, so two leave a margin. Sprout states no delay, so it gets the same.
VENDOR_DELAY = timedelta(hours=2)


def core_sources(home: Home) -> dict[Feed, Source]:
    return {ROSTER: _sheet(home.root, _google(home), ROSTER, home.platform.roster)}


def client_sources(home: Home, client: Client) -> dict[Feed, Source]:
    sources: dict[Feed, Source] = {}
    if client.gladly:
        sources |= _gladly(home, client.gladly, client.timezone)
    if client.sprout:
        sources |= _sprout(home, client.sprout, client.timezone)
    google = _google(home)
    for feed in CLIENT_SHEETS:
        if parts := client.sheets.parts(feed):
            sources[feed] = _sheet(home.root, google, feed, parts)
    return sources


def _gladly(home: Home, gladly: Gladly, timezone: str) -> dict[Feed, Source]:
    if gladly.folder:
        return {feed: ReportFolder(home.root, gladly.folder, feed, gladly.layout(feed)) for feed in REPORTS}
    assert gladly.url and gladly.user_env and gladly.token_env
    pace = _pace(home, gladly.url, gladly.reports_per_minute)
    api = GladlyApi(gladly.url, gladly.user_env, gladly.token_env, _retry_policy(home), pace)
    sources: dict[Feed, Source] = {}
    for feed in REPORTS:
        # An event never changes once it is there.
        restated = timedelta(days=gladly.restated_days) if feed in (WORK_SESSIONS, CONVERSATIONS) else timedelta(days=1)
        lag, version = Lag(VENDOR_DELAY, restated), gladly.work_sessions_version
        sources[feed] = GladlyReport(api, feed, gladly.layout(feed), lag, timezone, version, gladly.row_cap)
    return sources | {feed: GladlyList(api, feed) for feed in LISTS}


def _sprout(home: Home, sprout: Sprout, timezone: str) -> dict[Feed, Source]:
    pace = _pace(home, f"{sprout.url}/{sprout.customer_id}", sprout.requests_per_minute)
    api = SproutApi(sprout.url, sprout.customer_id, sprout.token_env, _retry_policy(home), pace)
    lag = Lag(VENDOR_DELAY, timedelta(days=sprout.restated_days))
    return {
        feed: SproutRecords(api, feed, timezone, sprout.groups, lag if feed.time_anchor else None)
        for feed in SPROUT_FEEDS
    }


def _google(home: Home) -> GoogleAccount:
    google = home.platform.google
    pace = _pace(home, google.url, google.requests_per_minute)
    return GoogleAccount(google.credentials_env, google.url, _retry_policy(home), pace)


def _sheet(root: Path, google: GoogleAccount, feed: Feed, parts: Sequence[SheetPart]) -> Sheet:
    tables: list[SheetFile | SheetTab] = []
    for part in parts:
        layout = part.layout(feed)
        if part.spreadsheet:
            tables += [SheetTab(google, part.spreadsheet, tab, layout) for tab in part.tab]
        else:
            tables += [SheetFile(root, file.as_posix(), layout, tab) for file, tab in part.files_and_tabs()]
    return Sheet(feed, tables)


def _retry_policy(home: Home) -> RetryPolicy:
    return RetryPolicy(**home.platform.retries.model_dump())


def _pace(home: Home, limited: str, requests_per_minute: int) -> Pace:
    return Pace(home.state / "pace", limited, requests_per_minute)
