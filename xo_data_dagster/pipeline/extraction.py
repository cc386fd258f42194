"""A run's reading of its sources: which days, in what order, and what becomes of a fault."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from math import ceil, inf
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.pipeline.days import day_states, days_to_read, windows_of
from xo_data_dagster.pipeline.extract import extract
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.gladly.feeds import CONVERSATIONS
from xo_data_dagster.sources.source import Window

EVER = datetime.min.replace(tzinfo=UTC)
PROGRESS_EVERY_SECONDS = 10
RESUMABLE_FOR = timedelta(days=7)


@dataclass
class Extraction:
    owner: Owner
    on_progress: Callable[[str], None]
    faults: dict[Feed, SourceError] = field(default_factory=dict)
    # What a feed landed before its fault. It waits for the next run, so that this one leaves the feed as it was.
    held_back: dict[Feed, set[int]] = field(default_factory=dict)
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    def read(self, feeds: Collection[Feed], asked: Window | None, only_missing: bool) -> None:
        """Days that are asked for are read afresh, except those that an interrupted try at them has finished."""
        start = self.owner.client.start_date if self.owner.client else self.owner.today
        done_since = EVER if only_missing or asked is None else self._begin(asked)
        for feed, source in self.owner.sources.items():
            if feed in feeds and source.lag:
                states = day_states(self.owner, feed)
                self._read(feed, days_to_read(asked or Window(start, self.owner.today), states, done_since))
            elif feed in feeds:
                self._read(feed, None)
        if asked and not self.faults:
            self._marker(asked).unlink(missing_ok=True)

    def read_stale(self, last_changes: dict[date, datetime]) -> bool:
        """Re-reads the creation days of conversations that changed after their export row. True if any landed.

        A day is read once for each change, so a conversation that Gladly has deleted is not chased for ever.
        """
        source, client = self.owner.sources.get(CONVERSATIONS), self.owner.client
        if not (source and source.lag and client and client.gladly) or CONVERSATIONS in self.faults:
            return False
        read_at = {day: state.read_at for day, state in day_states(self.owner, CONVERSATIONS).items()}
        behind = [
            day
            for day in sorted(last_changes, key=last_changes.__getitem__)
            if read_at.get(day, EVER) < min(last_changes[day] + source.lag.complete_after, self.started_at)
        ][: client.gladly.stale_days_per_run]
        if behind:
            self.on_progress(f"Conversations created on {len(behind)} earlier days have changed")
            self._read(CONVERSATIONS, behind)
        return bool(behind) and CONVERSATIONS not in self.faults

    def _read(self, feed: Feed, days: Collection[date] | None) -> None:
        landed: list[Manifest] = []
        started, done, said_at = time.monotonic(), 0, -inf
        try:
            if days is None:
                landed = extract(self.owner, feed, None)
            for window in windows_of(days or ()):
                landed += extract(self.owner, feed, window)
                done += len(window.days())
                if days and done < len(days) and time.monotonic() - said_at > PROGRESS_EVERY_SECONDS:
                    said_at = time.monotonic()
                    minutes = ceil((said_at - started) / done * (len(days) - done) / 60)
                    self.on_progress(f"Reading {feed.name}: {done} of {len(days)} days, about {minutes} min left")
        except SourceError as error:
            self.faults[feed] = error
            self.held_back[feed] = {manifest.batch_id for manifest in landed}
            self.on_progress(f"Could not read {feed.name}")
        else:
            rows = sum(manifest.rows for manifest in landed)
            self.on_progress(f"Read {feed.name}: {f'{rows:,} rows' if landed else 'nothing new'}")

    def _begin(self, asked: Window) -> datetime | None:
        """Notes that these days were begun, and returns when an earlier try that never finished did."""
        marker = self._marker(asked)
        if marker.exists():
            begun = datetime.fromtimestamp(marker.stat().st_mtime, UTC)
            if self.started_at - begun < RESUMABLE_FOR:
                return begun
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
        return None

    def _marker(self, asked: Window) -> Path:
        return self.owner.home.state / "begun" / f"{self.owner.code}-from-{asked.first_day}"
