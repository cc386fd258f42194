"""How each feed was last configured, so that its history is still read that way once the client's file drops it."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from xo_data_dagster.landing.documents import Document, Series, Stored
from xo_data_dagster.landing.store import Store
from xo_data_dagster.liveness import exclusively

SERIES = "settings"


class FeedSettings(Stored):
    vendor: str
    is_log: bool = False
    # A sheet has none here: its settings land with each snapshot.
    layout: dict[str, Any] | None = None
    # How long after a day ends it is complete, and final.
    lag: tuple[timedelta, timedelta] | None = None
    # A user's table: the header, type and role of each declared column, by which an erasure searches it.
    columns: list[tuple[str, str, str]] | None = None


class VendorSettings(Stored):
    lists: dict[str, list[str]] = {}
    link_url: str | None = None


class SourceSettings(Stored):
    """Nothing here says how to sign in."""

    feeds: dict[str, FeedSettings] = {}
    # By their keys in the client's file.
    vendors: dict[str, VendorSettings] = {}

    def updated(self, newer: "SourceSettings") -> "SourceSettings":
        return SourceSettings(feeds=self.feeds | newer.feeds, vendors=self.vendors | newer.vendors)


class SettingsVersion(Document):
    number: int
    # Of everything that has ever been configured.
    settings: SourceSettings

    @property
    def place(self) -> tuple[str, int]:
        return SERIES, self.number


@dataclass
class SettingsHistory:
    store: Store
    scratch: Path
    owner: str

    def latest(self) -> SourceSettings:
        numbers = self._series.numbers()
        return self._series.read(numbers[-1]).settings if numbers else SourceSettings()

    def versions(self) -> list[SourceSettings]:
        return [self._series.read(number).settings for number in self._series.numbers()]

    def note(self, configured: SourceSettings) -> None:
        """Lands a version if anything has changed."""
        with exclusively(self.scratch / f"{self.owner}.{SERIES}.lock"):
            latest = self.latest()
            if (updated := latest.updated(configured)) != latest:
                number = len(self._series.numbers()) + 1
                self._series.write(SettingsVersion(owner=self.owner, number=number, settings=updated))

    @cached_property
    def _series(self) -> Series[SettingsVersion]:
        return Series(self.store, self.owner, SERIES, "settings.json", SettingsVersion)
