"""A run's reading of its sources: which days, in what order, and what becomes of a fault."""

import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from math import ceil, inf
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.days import day_states, days_to_read, resting_days, windows_of
from xo_data_dagster.run.extract.one_feed import extract, passed_over
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.vendor import Rereading

EVER = datetime.min.replace(tzinfo=UTC)
PROGRESS_EVERY_SECONDS = 10
HAND_OVER_SECONDS = 0.1
RESUMABLE_FOR = timedelta(days=7)


@dataclass
class Extraction:
    tenant: Tenant
    on_progress: Callable[[str], None]
    faults: dict[Feed, SourceError] = field(default_factory=dict)
    # The days that a feed landed before its fault wait for the next run. A folder's good files do not.
    deferred: dict[Feed, set[int]] = field(default_factory=dict)
    # Those that it has tried, whether or not they had a fault.
    tried: set[Feed] = field(default_factory=set)
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    def read(self, feeds: Collection[Feed], asked: Window | None, only_missing: bool) -> None:
        """Days that are asked for are read afresh, except those that an interrupted try at them has finished."""
        start = self.tenant.client.start_date if self.tenant.client else self.tenant.today
        is_afresh = asked is not None and not only_missing
        asked = asked or Window(start, self.tenant.today)
        for feed, source in self.tenant.sources.items():
            if feed in feeds and source.lag:
                done_since = self._begin(feed, asked) if is_afresh else EVER
                resting = resting_days(self.tenant, feed, self.started_at) - set(asked.days() if is_afresh else ())
                self._read(feed, days_to_read(asked, day_states(self.tenant, feed), done_since) - resting)
            # Nothing can be built until each feed has loaded once, whichever were selected.
            elif feed in feeds or not (source.lag or self.tenant.landing(feed).manifests()):
                self._read(feed, None)
        for feed in set(feeds) - set(self.faults) if is_afresh else ():
            self._marker(feed, asked).unlink(missing_ok=True)

    def read_again(self, rereading: Rereading, changed: Collection[tuple[date, datetime]]) -> bool:
        """Re-reads the old days that its query found to have changed. True if any landed.

        A day is read once for each change, so a record that the vendor has deleted is not chased for ever.
        """
        tenant, feed = self.tenant, rereading.feed
        lag = tenant.sources[feed].lag
        if lag is None or feed in self.faults:
            return False
        last_changes = {day: changed_at.replace(tzinfo=UTC) for day, changed_at in changed}
        read_at = {day: state.read_at for day, state in day_states(tenant, feed).items()}
        behind = [
            day
            for day in sorted(last_changes, key=last_changes.__getitem__)
            if read_at.get(day, EVER) < min(last_changes[day] + lag.complete_after, self.started_at)
        ][: rereading.most_days]
        if behind:
            self.on_progress(f"{rereading.subject} {len(behind)} earlier days have changed")
            self._read(feed, behind, keep_repeat=True)
        return bool(behind) and feed not in self.faults

    def _read(self, feed: Feed, days: Collection[date] | None, keep_repeat: bool = False) -> None:
        self.tried.add(feed)
        landed: list[Manifest] = []
        faults_in_a_row = 0
        for window in self._with_progress(feed, days) if days is not None else [None]:
            try:
                landed += extract(self.tenant, feed, window, keep_repeat=keep_repeat)
                faults_in_a_row = 0
            except SourceError as error:
                self.faults.setdefault(feed, error)
                faults_in_a_row += 1
                # One bad week must not keep older ones out for ever; two mean that the source is at fault.
                if faults_in_a_row == 2:
                    break
        if clutter := passed_over(self.tenant, feed):
            self.on_progress(clutter)
        if feed in self.faults:
            self.deferred[feed] = {manifest.batch_id for manifest in landed}
            self.on_progress(f"Could not read {feed.name}")
        else:
            rows = sum(manifest.rows for manifest in landed)
            self.on_progress(f"Read {feed.name}: {f'{rows:,} rows' if landed else 'nothing new'}")

    def _with_progress(self, feed: Feed, days: Collection[date]) -> Iterator[Window]:
        started, done, said_at = time.monotonic(), 0, -inf
        for window in windows_of(days):
            if done and time.monotonic() - said_at > PROGRESS_EVERY_SECONDS:
                said_at = time.monotonic()
                minutes = ceil((said_at - started) / done * (len(days) - done) / 60)
                self.on_progress(f"Reading {feed.name}: {done} of {len(days)} days, about {minutes} min left")
            # Long enough for a daily run that is waiting for this feed to take its turn.
            time.sleep(HAND_OVER_SECONDS if done else 0)
            yield window
            done += len(window.days())

    def _begin(self, feed: Feed, asked: Window) -> datetime | None:
        """Notes that these days were begun, and returns when an earlier try that never finished did."""
        marker = self._marker(feed, asked)
        if marker.exists():
            begun = datetime.fromtimestamp(marker.stat().st_mtime, UTC)
            if self.started_at - begun < RESUMABLE_FOR:
                self.on_progress(f"Resuming {feed.name}: days finished since {begun:%Y-%m-%d %H:%M} UTC are skipped")
                return begun
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
        return None

    def _marker(self, feed: Feed, asked: Window) -> Path:
        return self.tenant.home.state / "begun" / f"{self.tenant.code}-{feed.name}-from-{asked.first_day}"
