"""clients/{code}.yaml"""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self
from zoneinfo import available_timezones

from pydantic import Field, create_model, field_validator, model_validator

from xo_data_dagster.config.automation import ClientSlack, Freshness, Schedule
from xo_data_dagster.config.sources import Gladly, Scale, SheetPart, SheetParts, Sprout, check_sheet
from xo_data_dagster.readers.feed import Feed, comparable
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, CSAT, QA, QA_PARTNER

Rate = Annotated[Decimal, Field(ge=0, le=1)]
DEFAULT_SCALES = {
    QA: Scale(min=Decimal(0), max=Decimal(100)),
    QA_PARTNER: Scale(min=Decimal(0), max=Decimal(100)),
    CSAT: Scale(min=Decimal(1), max=Decimal(5), satisfied=Decimal(4)),
}
_time_zones = cache(available_timezones)


def whole_scale(feed: Feed, given: Scale | None) -> Scale:
    default = DEFAULT_SCALES[feed]
    return given.model_copy(update={"min": default.min}) if given and given.min is None else given or default


# A key for each declared sheet.
_optional: dict[str, Any] = {feed.name: (SheetParts | None, None) for feed in CLIENT_SHEETS}
_SheetKeys = create_model("SheetKeys", __base__=Settings, **_optional)


class Sheets(_SheetKeys):
    def parts(self, feed: Feed) -> list[SheetPart]:
        return getattr(self, feed.name) or []

    def scale(self, feed: Feed) -> Scale:
        return whole_scale(feed, next((part.scale for part in self.parts(feed)), None))

    @model_validator(mode="after")
    def _check_sheets(self) -> Self:
        for feed in CLIENT_SHEETS:
            check_sheet(feed, self.parts(feed), feed.name)
        for feed in DEFAULT_SCALES:
            scale, key = self.scale(feed), f"{feed.name}.scale"
            lowest = scale.min or 0
            if lowest >= scale.max:
                raise mistake(key, "needs a `min` below its `max`.")
            if feed is not CSAT and scale.satisfied is not None:
                raise mistake(f"{key}.satisfied", "applies to the csat sheet alone. Remove it.")
            if feed is CSAT and (scale.satisfied is None or not lowest <= scale.satisfied <= scale.max):
                raise mistake(f"{key}.satisfied", "needs the lowest score on this scale that counts as satisfied.")
        return self


class Thresholds(Settings):
    max_csat_inflation: Rate = Decimal("0.05")
    min_csat_match: Rate = Decimal("0.90")
    max_unresolved_qa_links: Rate = Decimal("0.01")
    max_untagged: Rate = Decimal("0.20")
    max_volume_change: Decimal = Field(default=Decimal("0.50"), ge=0, le=1000)
    max_missing_agents: int = Field(default=0, ge=0, le=100_000)
    min_join_match: Rate = Decimal("0.80")
    max_restatement: Rate = Decimal("0.01")
    max_lost_records: int = Field(default=5, ge=0, le=100_000)


class Client(Settings):
    name: str = Field(description="Warby Parker")
    timezone: str = Field(description="America/New_York")
    start_date: date = Field(description="2026-03-02", ge=date(2000, 1, 1), lt=date(2100, 1, 1))
    gladly: Gladly | None = None
    sprout: Sprout | None = None
    sheets: Sheets = Sheets()
    channels: dict[str, str] = {}
    checks: Thresholds = Thresholds()
    schedule: Schedule = Schedule()
    freshness: Freshness = Freshness()
    slack: ClientSlack | None = None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        # Abbreviations such as EST are valid names, but they never change their clocks.
        zones = [name for name in _time_zones() if "/" in name or name == "UTC"]
        if zone not in zones:
            example = next(iter(get_close_matches(zone, zones, n=1)), "America/New_York")
            raise ValueError(f"is not a region's time zone. Use an IANA name, such as {example}.")
        return zone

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

    def source_ids(self, root: Path) -> Iterator[tuple[str, SourceId]]:
        """Each source that the file names, with its key."""
        if self.gladly:
            yield "gladly", self.gladly.source_id(root)
        if self.sprout:
            yield "sprout", (self.sprout.url, str(self.sprout.customer_id))
        for feed in CLIENT_SHEETS:
            for part in self.sheets.parts(feed):
                yield from ((f"sheets.{feed.name}", source) for source in part.source_ids(root))
