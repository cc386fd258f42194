"""Gladly, from its API or from downloaded reports."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Lag, Source
from xo_data_dagster.vendors.gladly.api import GladlyApi, GladlyList
from xo_data_dagster.vendors.gladly.feeds import AGENT_DURATIONS, CONVERSATIONS, LISTS, REPORTS, WORK_SESSIONS
from xo_data_dagster.vendors.gladly.reports import ROW_CAPS, GladlyReport
from xo_data_dagster.vendors.gladly.settings import GladlySettings
from xo_data_dagster.vendors.vendor import LEFT_OUT, VENDOR_DELAY, Context, GoogleSettings, Rereading, Starter, Vendor

STALE_DAYS = (
    "select created_date, max(last_changed_at) from intermediate.int_stale_conversations "
    "where created_date is not null group by created_date"
)


FIRST_SETTINGS = """\
# Gladly's reports as CSV, in one subfolder each. Files may have any name, and may overlap.
gladly:
  folder: sources/$code/gladly
  # columns: {work_sessions: {agent_id: Agent Account}}   # where a header is not the API's
# Or from the API:
# gladly: {url: https://$code.gladly.com, user_env: ${CODE}_GLADLY_USER, token_env: ${CODE}_GLADLY_TOKEN}"""


class Gladly(Vendor[GladlySettings]):
    key = folder = "gladly"
    settings_type = GladlySettings
    feeds = (*REPORTS, AGENT_DURATIONS, *LISTS)
    starter = Starter(
        folders=[f"gladly/{feed.name}" for feed in REPORTS],
        advice="Put Gladly's reports in the four folders of {sources}/gladly.",
        settings=FIRST_SETTINGS,
    )

    def sources(self, settings: GladlySettings, context: Context) -> dict[Feed, Source]:
        reports = {feed: settings.expected(feed) for feed in settings.reports}
        if settings.folder:
            return {
                feed: ReportFolder(context.root, settings.folder / feed.name, expected, settings.layout(feed))
                for feed, expected in reports.items()
            }
        assert settings.url and settings.user_env and settings.token_env
        pace = context.pace(settings.url, settings.reports_per_minute)
        api = GladlyApi(settings.url, settings.user_env, settings.token_env, context.retry_policy, pace)
        sources: dict[Feed, Source] = {}
        for feed, expected in reports.items():
            lag = Lag(VENDOR_DELAY, timedelta(_days_until_final(feed, settings)))
            layout, version = settings.layout(feed), settings.work_sessions_version
            sources[feed] = GladlyReport(api, expected, layout, lag, context.timezone, version, settings.row_cap)
        return sources | {feed: GladlyList(api, feed) for feed in LISTS if feed.name not in settings.without}

    def source_ids(self, settings: GladlySettings, root: Path) -> Iterator[tuple[str, SourceId]]:
        yield self.key, (root / settings.folder).resolve().parts if settings.folder else (str(settings.url),)

    def secret_names(self, settings: GladlySettings, google: GoogleSettings) -> list[str]:
        return [name for name in (settings.user_env, settings.token_env) if name]

    def lists(self, settings: GladlySettings) -> dict[str, list[str]]:
        return {LEFT_OUT: settings.without} if settings.without else {}

    def link_url(self, settings: GladlySettings) -> str | None:
        return settings.url

    def doubt(self, settings: GladlySettings, file_name: str, rows: int) -> str | None:
        if rows not in (settings.row_cap, *ROW_CAPS):
            return None
        return (
            f"{file_name}: has exactly {rows:,} rows, where Gladly cuts a report off. Replace it with shorter ranges."
        )

    def judging_model(self, feed: Feed) -> str:
        if feed == AGENT_DURATIONS:
            return "stg_gladly__time_spans"
        return f"stg_gladly__{feed.name if feed in (WORK_SESSIONS, CONVERSATIONS) else 'listed_rows'}"

    def rereading(self, settings: GladlySettings) -> Rereading | None:
        """The export goes by the day on which a conversation was created, however late it is closed or reopened."""
        if CONVERSATIONS.name in settings.without:
            return None
        return Rereading(CONVERSATIONS, STALE_DAYS, settings.stale_days_per_run, "Conversations created on")


def _days_until_final(feed: Feed, settings: GladlySettings) -> int:
    if feed == AGENT_DURATIONS:
        # A span is filed under its start, and one that counts can stay open for a day after that.
        return max(settings.restated_days, 2)
    # An event never changes once it is there.
    return settings.restated_days if feed in (WORK_SESSIONS, CONVERSATIONS) else 1
