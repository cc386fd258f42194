"""When a client runs, when it is late, and where that is said."""

from collections.abc import Sequence
from datetime import time
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.settings_file import Settings, mistake, unknown_key
from xo_data_dagster.readers.settings_values import OneOrMore, Origin, VariableName

GOLD = "gold"
TimeOfDay = Annotated[time, BeforeValidator(lambda given: given.zfill(5) if isinstance(given, str) else given)]
Hours = Annotated[float, Field(gt=0, le=100_000)]


class Schedule(Settings):
    enabled: bool = True
    daily: TimeOfDay = time(6)
    intraday: OneOrMore[TimeOfDay] = []
    catch_up: bool = True
    review: TimeOfDay | None = None

    @property
    def review_time(self) -> time:
        """When, on Monday, last week is reviewed: by default an hour after the daily run has brought Sunday in."""
        if self.review is not None:
            return self.review
        return self.daily.replace(hour=self.daily.hour + 1) if self.daily.hour < 23 else time(23, 59)


class Freshness(Settings):
    # A day, and two hours for the run.
    max_hours: Hours = 26
    max_hours_by_feed: dict[str, Hours] = {}
    quiet_days: dict[str, Annotated[int, Field(ge=0)]] = {}

    def check_names(self, feeds: Sequence[Feed]) -> None:
        names, dated = [GOLD, *(feed.name for feed in feeds)], [feed.name for feed in feeds if feed.quiet_days]
        for key, known in (("max_hours_by_feed", names), ("quiet_days", dated)):
            for name in getattr(self, key):
                if name not in known:
                    raise mistake(f"freshness.{key}.{name}", unknown_key(name, known).message())

    def hours_for(self, name: str) -> float:
        return self.max_hours_by_feed.get(name, self.max_hours)

    def quiet_days_for(self, feed: Feed) -> int | None:
        return self.quiet_days.get(feed.name, feed.quiet_days) or None


class ClientSlack(Settings):
    channel: str | None = None
    webhook_env: VariableName | None = None
    mention: Annotated[str, StringConstraints(pattern=r"^[USW][A-Z0-9]+$")] | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.channel and self.webhook_env:
            raise mistake("", "takes either `channel` or `webhook_env`, since a webhook has its own channel.")
        if not (self.channel or self.webhook_env or self.mention):
            raise mistake("channel", 'is missing. Put quotation marks around a name with a #, as in "#alerts".')
        return self

    @property
    def place(self) -> str | None:
        return self.webhook_env or (self.channel and self.channel.lstrip("#").lower())


class PlatformSlack(ClientSlack):
    token_env: VariableName | None = None
    url: Origin = "https://slack.com"

    @model_validator(mode="after")
    def _can_post(self) -> Self:
        if not self.place:
            raise mistake("channel", "is missing. The platform needs a `channel` or a `webhook_env` of its own.")
        if self.channel and not self.token_env:
            raise mistake("token_env", "is missing. Name the bot token's variable, as in `token_env: SLACK_TOKEN`.")
        return self
