"""Sprout Social, from its API."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Lag, Source
from xo_data_dagster.vendors.sprout.api import SproutApi
from xo_data_dagster.vendors.sprout.feeds import SPROUT_FEEDS
from xo_data_dagster.vendors.sprout.records import NamedCases, SproutRecords
from xo_data_dagster.vendors.sprout.scope import Scope
from xo_data_dagster.vendors.sprout.settings import SproutSettings
from xo_data_dagster.vendors.vendor import VENDOR_DELAY, Context, GoogleSettings, Vendor

# Sprout limits a month's requests, and today's own reading brings back what was tagged or put in a case today.
REST = timedelta(hours=12)


class Sprout(Vendor[SproutSettings]):
    key = folder = "sprout"
    settings_type = SproutSettings
    feeds = SPROUT_FEEDS

    def sources(self, settings: SproutSettings, context: Context) -> dict[Feed, Source]:
        pace = context.pace(f"{settings.url}/{settings.customer_id}", settings.requests_per_minute)
        api = SproutApi(settings.url, settings.customer_id, settings.token_env, context.retry_policy, pace)
        lag = Lag(VENDOR_DELAY, timedelta(days=settings.restated_days), REST)
        scope = Scope(api, settings.groups, settings.without_profiles)
        named_cases: NamedCases = {}
        return {
            feed: SproutRecords(api, feed, context.timezone, scope, named_cases, lag if feed.time_anchor else None)
            for feed in self.feeds
        }

    def source_ids(self, settings: SproutSettings, root: Path) -> Iterator[tuple[str, SourceId]]:
        yield self.key, (settings.url, str(settings.customer_id))

    def secret_names(self, settings: SproutSettings, google: GoogleSettings) -> list[str]:
        return [settings.token_env]

    def lists(self, settings: SproutSettings) -> dict[str, list[str]]:
        lists = {"topic_tags": settings.topic_tags, "article_hosts": settings.article_hosts}
        return lists | ({"reply_types": settings.reply_types} if settings.reply_types else {})
