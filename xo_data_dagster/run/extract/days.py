"""Which days of a feed are complete or final, by its manifests, and so which to ask the vendor for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import inf

from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Lag, Window
from xo_data_dagster.tenants.readings import lag_of
from xo_data_dagster.tenants.tenant import Tenant

LONGEST_WINDOW_DAYS = 7


@dataclass(frozen=True)
class DayState:
    read_at: datetime
    is_complete: bool
    is_final: bool

    @property
    def stage(self) -> int:
        return self.is_complete + self.is_final


def day_states(tenant: Tenant, feed: Feed) -> dict[date, DayState]:
    return states_of(tenant, feed, tenant.landing(feed).manifests()) if tenant.sources[feed].lag else {}


def states_of(tenant: Tenant, feed: Feed, manifests: Iterable[Manifest]) -> dict[date, DayState]:
    """Each day that has been asked for, as of its latest extraction."""
    lag = lag_of(tenant, feed)
    if lag is None:
        return {}
    read_at = {
        day: manifest.read_at for manifest in manifests if manifest.window for day in Window(*manifest.window).days()
    }
    return {day: _state(day, read, lag, tenant.timezone) for day, read in read_at.items()}


def improvable_days(tenant: Tenant, feed: Feed, days: Iterable[date], as_of: datetime) -> set[date]:
    """Those never asked of the vendor, and those that reading at that time would have made complete or final."""
    lag, states = tenant.sources[feed].lag, day_states(tenant, feed)
    if lag is None:
        return set()
    return {
        day for day in days if day not in states or _state(day, as_of, lag, tenant.timezone).stage > states[day].stage
    }


def resting_days(tenant: Tenant, feed: Feed, as_of: datetime) -> set[date]:
    """Complete days that were read too lately to be read again unasked."""
    lag, states = tenant.sources[feed].lag, day_states(tenant, feed)
    if not (lag and lag.rest):
        return set()
    recent = {day for day, state in states.items() if state.is_complete and as_of - state.read_at < lag.rest}
    return recent - improvable_days(tenant, feed, recent, as_of)


def adds_nothing(tenant: Tenant, feed: Feed, window: Window, checksum: str, read_at: datetime) -> bool:
    """Whether these days were last read together, with the same rows, and would be no more complete or final."""
    overlapping = [
        manifest
        for manifest in tenant.landing(feed).manifests()
        if manifest.window and manifest.window[0] <= window.last_day and window.first_day <= manifest.window[1]
    ]
    if not overlapping or overlapping[-1].window != (window.first_day, window.last_day):
        return False
    return overlapping[-1].checksum == checksum and not improvable_days(tenant, feed, window.days(), read_at)


def _state(day: date, read_at: datetime, lag: Lag, timezone: str) -> DayState:
    since_end = read_at - Window(day, day).instants(timezone)[1]
    return DayState(read_at, since_end >= lag.complete_after, since_end >= lag.final_after)


def days_to_read(asked: Window, states: Mapping[date, DayState], done_since: datetime | None) -> set[date]:
    """The days asked for, less those made final since `done_since`, plus any read before that may have changed."""
    final = {day for day, state in states.items() if state.is_final}
    done = {day for day in final if done_since and states[day].read_at >= done_since}
    return (set(asked.days()) - done) | (set(states) - final)


def windows_of(days: Collection[date]) -> list[Window]:
    return spans_of(days, LONGEST_WINDOW_DAYS)


def spans_of(days: Collection[date], longest: float = inf) -> list[Window]:
    """Runs of consecutive days, newest first."""
    windows: list[Window] = []
    for day in sorted(days, reverse=True):
        newer = windows[-1] if windows else None
        if newer and newer.first_day - day == timedelta(days=1) and (newer.last_day - day).days < longest:
            windows[-1] = Window(day, newer.last_day)
        else:
            windows.append(Window(day, day))
    return windows
