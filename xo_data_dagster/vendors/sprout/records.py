"""What to ask Sprout for, so that late tags and changes to cases are picked up."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from xo_data_dagster.errors import MISSING_FIELD_FIX, MissingColumnError, SourceError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.json_table import json_table
from xo_data_dagster.readers.source import Lag, RawTable, Window
from xo_data_dagster.vendors.sprout.api import PAGE_SIZE, Record, SproutApi
from xo_data_dagster.vendors.sprout.feeds import CASES, MESSAGES
from xo_data_dagster.vendors.sprout.scope import Scope, how_to_leave_out

# Sprout takes a week at most, and a week with a clock change is an hour longer.
LONGEST_CASE_RANGE = timedelta(days=6)
# A tag added to a message older than this is seen only if its case is active.
LATE_TAG_REACH = timedelta(days=90)
TELLING_COUNT = 20
MESSAGE_FIELDS = [
    *("guid", "created_time", "network", "post_type", "customer_profile_id", "profile_guid", "from.guid", "text"),
    *("internal.sent_by.id", "internal.sent_by.email", "internal.tags.id", "case_id", "clickthrough_link"),
]

# The cases that each window's messages named, kept for a run so that the cases' feed need not read them again.
NamedCases = dict[tuple[datetime, datetime], set[Any]]


@dataclass(frozen=True)
class SproutRecords:
    api: SproutApi
    feed: Feed
    timezone: str
    scope: Scope
    named_cases: NamedCases
    lag: Lag | None
    kind = "api"
    layout = None

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        name = f"Sprout {self.feed.name}"
        if self.feed not in (MESSAGES, CASES):
            records = self.api.metadata(f"customer/{self.feed.name}", name)
            key = self.feed.columns[0].header
            return json_table(name, self.feed, sorted(records, key=lambda record: str(record.get(key))))
        assert window is not None
        name = f"{name} {window}"
        search = self._messages if self.feed is MESSAGES else self._cases
        return json_table(name, self.feed, _documented(search(*window.instants(self.timezone), name), name))

    def _messages(self, start: datetime, end: datetime, asked: str) -> Iterator[Record]:
        """The window's own, and the rest of each case that it touched, since a first response may lie before it."""
        seen, named_cases, tally = set(), set(), Counter[str]()
        for message in self._window_messages(start, end, asked):
            seen.add(message.get("guid"))
            named_cases.add(message.get("case_id"))
            is_from_brand = (message.get("from") or {}).get("guid") == message.get("profile_guid")
            has_sender = bool(((message.get("internal") or {}).get("sent_by") or {}).get("id"))
            tally.update(all=1, brand=is_from_brand, sender=has_sender, text="text" in message)
            yield message
        # Any one message may lack these, but not all of them.
        for field, among, having in (("internal.sent_by.id", "brand", "sender"), ("text", "all", "text")):
            if tally[among] >= TELLING_COUNT and not tally[having]:
                raise MissingColumnError(
                    f'{asked}: no record has the field "{field}", which messages needs. ' + MISSING_FIELD_FIX
                )
        self.named_cases[start, end] = named_cases
        in_cases = {
            message.get("guid") or message.get("message_guid")
            for case in self._cases_touched(start, end, named_cases, asked)
            for message in case.get("messages") or []
        }
        for ids in _by_hundreds(in_cases - seen):
            yield from filter(self.scope.has_profile_of, self._search_messages([f"message_id.eq({ids})"], asked))

    def _cases(self, start: datetime, end: datetime, asked: str) -> Iterator[Record]:
        named = self.named_cases.pop((start, end), None)
        if named is None:
            named = {message.get("case_id") for message in self._window_messages(start, end, asked)}
        yield from self._cases_touched(start, end, named, asked)

    def _window_messages(self, start: datetime, end: datetime, asked: str) -> Iterator[Record]:
        """Those written in the window, and older ones acted on in it."""
        searches = [
            [_range("created_time", start, end)],
            [_range("created_time", start - LATE_TAG_REACH, start), _range("action_last_update_time", start, end)],
        ]
        for group, profiles in self.scope.profiles_by_group.items():
            ids = ", ".join(str(profile["customer_profile_id"]) for profile in profiles)
            for filters in searches:
                whose = [f"group_id.eq({group})", f"customer_profile_id.eq({ids})"]
                yield from self._search_messages(whose + filters, asked, how_to_leave_out(profiles))

    def _cases_touched(self, start: datetime, end: datetime, named: set[Any], asked: str) -> Iterator[Record]:
        """Those last active in the window, and those that its messages name."""
        found = set()
        while start < end:
            until = min(end, start + LONGEST_CASE_RANGE)
            for case in self._search_cases(_range("latest_activity_time", start, until), asked):
                found.add(case.get("case_id") or case.get("id"))
                yield case
            start = until
        for ids in _by_hundreds(named - found):
            yield from self._search_cases(f"case_id.eq({ids})", asked)

    def _search_cases(self, only_filter: str, asked: str) -> Iterator[Record]:
        cases = self.api.search("/cases/filter", {"filters": [only_filter]}, asked)
        return filter(self.scope.has_case, cases)

    def _search_messages(self, filters: list[str], asked: str, last_resort: str = "") -> Iterator[Record]:
        return self.api.search("/messages", {"filters": filters, "fields": MESSAGE_FIELDS}, asked, last_resort)


def _documented(records: Iterator[Record], asked: str) -> Iterator[Record]:
    """Sprout's documentation leaves the shape of its records open, and a surprise must stop this feed alone."""
    try:
        yield from records
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise SourceError(
            f"{asked}: Sprout's records are not shaped as documented ({type(error).__name__}). Report it."
        ) from error


def _by_hundreds(ids: set[Any]) -> Iterator[str]:
    listed = sorted(str(each) for each in ids if each)
    return (", ".join(listed[at : at + PAGE_SIZE]) for at in range(0, len(listed), PAGE_SIZE))


def _range(field: str, start: datetime, end: datetime) -> str:
    """Three dots leave the end out."""
    return f"{field}.in({start:%Y-%m-%dT%H:%M:%S}...{end:%Y-%m-%dT%H:%M:%S})"
