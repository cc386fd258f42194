"""clients/{code}.yaml"""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, create_model, field_validator, model_validator

from xo_data_dagster.config.automation import GOLD, ClientSlack, Freshness, Schedule
from xo_data_dagster.config.business_hours import BusinessHours, check_schedules
from xo_data_dagster.config.service_levels import ServiceLevel, check_rules
from xo_data_dagster.config.statuses import Statuses
from xo_data_dagster.readers.feed import Feed, comparable
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore, SourceId, TimeZone
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS, VENDORS
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.vendors.sheets.tables import Tables, check_tables
from xo_data_dagster.vendors.vendor import Vendor

Rate = Annotated[Decimal, Field(ge=0, le=1)]
# A log's name is part of asset names and landing's folders, and starts the ids that Gold shows.
LOG_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
RESERVED_NAMES = {
    GOLD,
    FIGURES.name,
    *(name for vendor in VENDORS for name in (vendor.key, vendor.folder)),
    *(feed.name for vendor in VENDORS for feed in vendor.silver_feeds),
}


class Thresholds(Settings):
    max_csat_inflation: Rate = Decimal("0.05")
    min_csat_match: Rate = Decimal("0.90")
    max_unresolved_qa_links: Rate = Decimal("0.01")
    max_untagged: Rate = Decimal("0.20")
    max_volume_change: Decimal = Field(default=Decimal("0.50"), ge=0, le=1000)
    max_missing_agents: int = Field(default=0, ge=0, le=100_000)
    max_unmatched: Rate = Decimal("0.30")
    min_join_match: Rate = Decimal("0.80")
    max_shared_inbox: Rate = Decimal("0.05")
    max_sla_difference: Rate = Decimal(0)
    max_restatement: Rate = Decimal("0.01")
    max_lost_records: int = Field(default=0, ge=0, le=100_000)


_keys: dict[str, Any] = {vendor.key: (vendor.settings_type | None, None) for vendor in VENDORS}
_VendorKeys = create_model("VendorKeys", __base__=Settings, **_keys)


class Client(_VendorKeys):
    name: str = Field(description="Warby Parker")
    timezone: TimeZone = Field(description="America/New_York")
    start_date: date = Field(description="2026-03-02", ge=date(2000, 1, 1), lt=date(2100, 1, 1))
    tables: Tables = {}
    channels: dict[str, str] = {}
    statuses: Statuses = Statuses()
    service_levels: OneOrMore[ServiceLevel] = []
    business_hours: OneOrMore[BusinessHours] = []
    checks: Thresholds = Thresholds()
    schedule: Schedule = Schedule()
    freshness: Freshness = Freshness()
    slack: ClientSlack | None = None

    @field_validator("channels")
    @classmethod
    def _one_channel_per_spelling(cls, channels: dict[str, str]) -> dict[str, str]:
        seen: dict[str, str] = {}
        for spelling, channel in channels.items():
            if not comparable(spelling) or not channel:
                raise mistake(spelling, "needs a spelling and its channel, as in `apple messages: Chat`.")
            if seen.setdefault(comparable(spelling), channel) != channel:
                raise mistake(spelling, "is another spelling of a key with a different channel. Keep one.")
        return channels

    @model_validator(mode="after")
    def _check_feed_names(self) -> Self:
        taken = set(RESERVED_NAMES)
        for vendor, settings in self.vendors():
            for log in (log for log in vendor.logs(settings) if log.is_named_by_client):
                key = f"{vendor.key}.{log.name}"
                if not LOG_NAME.fullmatch(log.name):
                    raise mistake(key, "needs a name of up to 40 lower-case letters, digits and _, such as `calls`.")
                if log.name in taken:
                    raise mistake(key, f"has a name that is taken. Choose another, such as `{log.name}_log`.")
                taken.add(log.name)
        check_tables(self.tables)
        self.freshness.check_names([*CLIENT_FEEDS, *self.logs()])
        return self

    @model_validator(mode="after")
    def _check_service_levels(self) -> Self:
        check_schedules(self.business_hours)
        check_rules(self.service_levels, self.business_hours, self.start_date)
        return self

    @model_validator(mode="after")
    def _check_dated_settings(self) -> Self:
        for vendor, settings in self.vendors():
            vendor.check_start_date(settings, self.start_date)
        return self

    def vendors(self) -> list[tuple[Vendor[Any], Any]]:
        """Those that the file names, each with its settings."""
        return [(vendor, settings) for vendor in VENDORS if (settings := getattr(self, vendor.key))]

    def logs(self) -> list[Feed]:
        return [log for vendor, settings in self.vendors() for log in vendor.logs(settings)]

    def source_ids(self, root: Path) -> Iterator[tuple[str, SourceId]]:
        """Each source that the file names, with its key."""
        for vendor, settings in self.vendors():
            yield from vendor.source_ids(settings, root)
        for name, parts in self.tables.items():
            yield from ((f"tables.{name}", source) for part in parts for source in part.source_ids(root))
