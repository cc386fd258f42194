"""What to ask Sprout for, so that late tags and changes to cases are picked up."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from xo_data_dagster.errors import SourceError
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.json_table import json_table
from xo_data_dagster.sources.source import Lag, RawTable, Window
from xo_data_dagster.sources.sprout.api import PAGE_SIZE, Record, SproutApi
from xo_data_dagster.sources.sprout.feeds import CASES, MESSAGES

# Sprout takes a week at most, and a week with a clock change is an hour longer.
LONGEST_CASE_RANGE = timedelta(days=6)
# A tag added to a message older than this is seen only if its case is active.
LATE_TAG_REACH = timedelta(days=90)
MESSAGE_FIELDS = [
    *("guid", "created_time", "network", "post_type", "customer_profile_id", "profile_guid", "from.guid", "text"),
    *("internal.sent_by.id", "internal.sent_by.email", "internal.tags.id", "case_id", "clickthrough_link"),
]


@dataclass(frozen=True)
class SproutRecords:
    api: SproutApi
    feed: Feed
    timezone: str
    groups: Sequence[int]
    lag: Lag | None
    kind = "api"

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        name = f"Sprout {self.feed.name}"
        if self.feed not in (MESSAGES, CASES):
            records = self.api.metadata(f"customer/{self.feed.name}", name)
            key = self.feed.columns[0].header
            return json_table(name, self.feed, sorted(records, key=lambda record: str(record.get(key))))
        assert window is not None
        name = f"{name} {window}"
        search = self._messages if self.feed is MESSAGES else self._cases
        return json_table(name, self.feed, search(*window.instants(self.timezone), name))

    def layout_of(self, table_name: str) -> None:
        return None

    def _cases(self, start: datetime, end: datetime, asked: str) -> Iterator[Record]:
        """Those opened in the window, and those last active in it."""
        while start < end:
            until = min(end, start + LONGEST_CASE_RANGE)
            for field in ("created_time", "latest_activity_time"):
                for case in self.api.search("/cases/filter", {"filters": [_range(field, start, until)]}, asked):
                    if not self.groups or str(case.get("group_id")) in map(str, self.groups):
                        yield case
            start = until

    def _messages(self, start: datetime, end: datetime, asked: str) -> Iterator[Record]:
        """Those written in the window, older ones acted on in it, and the rest of each case that it touched."""
        searches = [
            [_range("created_time", start, end)],
            [_range("created_time", start - LATE_TAG_REACH, end), _range("action_last_update_time", start, end)],
        ]
        seen = set()
        for group, profiles in self._profiles_by_group.items():
            scope = [f"group_id.eq({group})", f"customer_profile_id.eq({', '.join(profiles)})"]
            seen_in_group = set()
            for filters in searches:
                for message in self._search_messages([*scope, *filters], asked):
                    if message.get("guid") not in seen_in_group:
                        seen_in_group.add(message.get("guid"))
                        yield message
            seen |= seen_in_group
        in_cases = {
            message.get("guid") or message.get("message_guid")
            for case in self._cases(start, end, asked)
            for message in case.get("messages") or []
        }
        missing = sorted(filter(None, in_cases - seen))
        for at in range(0, len(missing), PAGE_SIZE):
            yield from self._search_messages([f"message_id.eq({', '.join(missing[at : at + PAGE_SIZE])})"], asked)

    def _search_messages(self, filters: list[str], asked: str) -> Iterator[Record]:
        return self.api.search("/messages", {"filters": filters, "fields": MESSAGE_FIELDS}, asked)

    @cached_property
    def _profiles_by_group(self) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for profile in self.api.metadata("customer", "Sprout profiles"):
            for group in profile.get("groups") or []:
                found.setdefault(int(group), []).append(str(profile["customer_profile_id"]))
        if not found or not set(self.groups) <= set(found):
            known = ", ".join(map(str, sorted(found))) or "none"
            raise SourceError(
                f"Sprout's groups with a profile are: {known}. Correct `sprout.groups`, or the token's user."
            )
        return {group: found[group] for group in self.groups or sorted(found)}


def _range(field: str, start: datetime, end: datetime) -> str:
    """Three dots leave the end out."""
    return f"{field}.in({start:%Y-%m-%dT%H:%M:%S}...{end:%Y-%m-%dT%H:%M:%S})"
