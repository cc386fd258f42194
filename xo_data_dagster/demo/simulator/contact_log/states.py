"""The agents' statuses as the phone system exports them, and the mapping that reads that export."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from xo_data_dagster.demo.simulator.contact_log.export import date_and_time
from xo_data_dagster.demo.simulator.rota import Status, Stint

HEADER = ("Agent Login", "State", "From", "Until")
MAPPING: dict[str, Any] = {
    "columns": {"agent": "Agent Login", "status": "State", "started_at": "From", "ended_at": "Until"},
    "date_order": "month_first",
}


def rows(stints: Iterable[Stint], timezone: str) -> Iterator[tuple[str, ...]]:
    """A shift is one row from login to logout, which the rows of its breaks overlap."""
    for _, own in groupby(stints, lambda stint: stint.agent):
        day = list(own)
        available = [stint for stint in day if stint.status is Status.AVAILABLE]
        shift = [replace(available[0], ended_at=available[-1].ended_at)] if available else []
        for stint in (*shift, *(stint for stint in day if stint.status is not Status.AVAILABLE)):
            times = (" ".join(date_and_time(instant, timezone)) for instant in (stint.started_at, stint.ended_at))
            yield (stint.agent.email, stint.status.value, *times)
