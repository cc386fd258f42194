"""`gladly` in a client's file."""

from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from xo_data_dagster.readers.feed import Feed, snake_case
from xo_data_dagster.readers.settings_file import mistake, unknown_key
from xo_data_dagster.readers.settings_values import OneOrMore, Origin, UserPath, VariableName
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.gladly.feeds import AGENT_DURATIONS, LISTS, REPORTS
from xo_data_dagster.vendors.reading_settings import Written, column_headers
from xo_data_dagster.vendors.vendor import RESTATED_DAYS


class GladlySettings(Written):
    folder: UserPath | None = None
    url: Origin | None = None
    user_env: VariableName | None = None
    token_env: VariableName | None = None
    work_sessions_version: int = Field(default=4, ge=2, le=4)
    # Half of the ten that the client's whole organisation may ask for.
    reports_per_minute: int = Field(default=5, ge=1)
    row_cap: int = Field(default=100_000, ge=10)
    restated_days: int = Field(default=RESTATED_DAYS, ge=1, le=90)
    stale_days_per_run: int = Field(default=30, ge=0)
    agent_durations: bool = False
    columns: dict[str, dict[str, str]] = {}
    without: OneOrMore[str] = []
    optional_columns: dict[str, OneOrMore[str]] = {}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.folder is None) == (self.url is None):
            raise mistake("", "needs either `folder`, for downloaded reports, or `url`, for the API.")
        for key in ("user_env", "token_env"):
            if self.url and not getattr(self, key):
                raise mistake(
                    key, f"is missing. Name the environment variable, as in `{key}: WBP_GLADLY_{key[:-4].upper()}`."
                )
        return self

    @model_validator(mode="after")
    def _known_columns(self) -> Self:
        feeds = {feed.name: feed for feed in (*REPORTS, AGENT_DURATIONS)}
        for name in self.columns:
            if name not in feeds:
                raise mistake(f"columns.{name}", unknown_key(name, feeds).message())
            self.layout(feeds[name])
        return self

    @model_validator(mode="after")
    def _can_do_without(self) -> Self:
        choices = [feed.name for feed in (*REPORTS, *LISTS) if feed.is_dispensable]
        if wrong := [name for name in self.without if name not in choices]:
            raise mistake("without", f"cannot name {wrong[0]}. What can be left out is: {', '.join(choices)}.")
        feeds = {feed.name: feed for feed in REPORTS}
        for name, given in self.optional_columns.items():
            if name not in feeds:
                raise mistake(f"optional_columns.{name}", unknown_key(name, feeds).message())
            choices = [column.name for column in feeds[name].columns if column.is_dispensable or not column.is_required]
            if wrong := [column for column in given if snake_case(column) not in choices]:
                raise mistake(
                    f"optional_columns.{name}", f"cannot name {wrong[0]}. What can be missing is: {', '.join(choices)}."
                )
        return self

    @property
    def reports(self) -> list[Feed]:
        """Those that are read."""
        return [feed for feed in REPORTS if feed.name not in self.without] + [AGENT_DURATIONS] * self.agent_durations

    def expected(self, feed: Feed) -> Feed:
        """The feed, requiring only the columns that this account gives."""
        optional = set(map(snake_case, self.optional_columns.get(feed.name, ())))
        columns = (replace(column, is_required=False) if column.name in optional else column for column in feed.columns)
        return replace(feed, columns=tuple(columns))

    def layout(self, feed: Feed) -> Layout:
        given = {name: [header] for name, header in self.columns.get(feed.name, {}).items()}
        headers = column_headers(feed, given, f"columns.{feed.name}")
        return Layout(headers, self.encoding, self.date_order, self.decimal_mark)
