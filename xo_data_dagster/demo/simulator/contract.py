"""What the client's contract says of waits and hours, and the settings that say the same."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from xo_data_dagster.demo.simulator.clock import HOUR, MINUTE, SECOND, Clock
from xo_data_dagster.demo.simulator.rota import Status

PRODUCTIVE = (Status.AVAILABLE, Status.OVERTIME)
BILLABLE = (Status.TRAINING,)
STATUSES = {
    "productive": [status.value for status in PRODUCTIVE],
    "billable": [status.value for status in BILLABLE],
    "unbilled": [Status.BREAK.value, Status.LUNCH.value],
}
BUSINESS_HOURS = {"mon-fri": "08:00-18:00", "sat": "09:00-14:00"}
# The same, from Monday.
_OPEN_HOURS = (*[(8, 18)] * 5, (9, 14), (0, 0))
TARGETS = (("service_level", "0.8"), ("abandon_rate", "0.05"))


@dataclass(frozen=True, slots=True)
class Promise:
    """How soon a channel's contacts are to be answered."""

    channel: str
    within: int
    short_abandon: int = 0
    counts_business_hours: bool = False

    @property
    def setting(self) -> dict[str, Any]:
        rule = {"channel": self.channel, "within": f"{self.within // SECOND}s"}
        rule |= {"short_abandon": f"{self.short_abandon // SECOND}s"} if self.short_abandon else {}
        return rule | ({"clock": "business"} if self.counts_business_hours else {})

    def is_kept(self, clock: Clock, queued_at: int, until: int) -> bool:
        if not self.counts_business_hours:
            return until - queued_at <= self.within
        day, waited = clock.day_of(queued_at), 0
        while clock.instant(day) < until:
            opening, closing = (clock.instant(day, hour) for hour in _OPEN_HOURS[day.weekday()])
            waited += max(0, min(until, closing) - max(queued_at, opening))
            day += timedelta(days=1)
        return waited <= self.within


# By Gladly's name for the channel.
HELP_DESK = {
    "PHONE_CALL": Promise("Phone", MINUTE, 5 * SECOND),
    "CHAT": Promise("Chat", MINUTE, 5 * SECOND),
    "EMAIL": Promise("Email", 8 * HOUR, counts_business_hours=True),
    "SMS": Promise("SMS", 10 * MINUTE),
}
PHONE_LINE = Promise("Phone", 30 * SECOND, 5 * SECOND)
