"""Sprout Social, from its API."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Lag, Source
from xo_data_dagster.vendors.sprout.api import SproutApi
from xo_data_dagster.vendors.sprout.feeds import SPROUT_FEEDS
from xo_data_dagster.vendors.sprout.records import SproutRecords
from xo_data_dagster.vendors.sprout.settings import SproutSettings
from xo_data_dagster.vendors.vendor import VENDOR_DELAY, Context, GoogleSettings, Vendor


class Sprout(Vendor[SproutSettings]):
    key = folder = "sprout"
    settings_type = SproutSettings
    feeds = SPROUT_FEEDS

    def sources(self, settings: SproutSettings, context: Context) -> dict[Feed, Source]:
        pace = context.pace(f"{settings.url}/{settings.customer_id}", settings.requests_per_minute)
        api = SproutApi(settings.url, settings.customer_id, settings.token_env, context.retry_policy, pace)
        lag = Lag(VENDOR_DELAY, timedelta(days=settings.restated_days))
        return {
            feed: SproutRecords(api, feed, context.timezone, settings.groups, lag if feed.time_anchor else None)
            for feed in self.feeds
        }

    def source_ids(self, settings: SproutSettings, root: Path) -> Iterator[tuple[str, SourceId]]:
        yield self.key, (settings.url, str(settings.customer_id))

    def secret_names(self, settings: SproutSettings, google: GoogleSettings) -> list[str]:
        return [settings.token_env]

    def lists(self, settings: SproutSettings) -> dict[str, list[str]]:
        return {"topic_tags": settings.topic_tags, "article_hosts": settings.article_hosts}
