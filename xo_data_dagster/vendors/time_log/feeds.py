"""What a time log can hold. Its default headers are these columns' names."""

from dataclasses import replace
from functools import partial

from xo_data_dagster.readers.feed import Column, Feed, Role

_optional = partial(Column, is_required=False)

TIME_LOGS = Feed(
    "time_log",
    "time_logs",
    "Agents' time in each status: one record per span, or per amount of time on a day.",
    (
        Column("agent", "Whose time it is: an account, an email, an EID or a full name.", role=Role.AGENT_ID),
        Column("status", "What they were doing, as `statuses` names it."),
        _optional("started_at", "When the span began.", "instant"),
        _optional("ended_at", "When it ended; blank while it is open.", "instant"),
        _optional("date", "The day, in a log that has no spans.", "day", overrules="started_at"),
        _optional("duration", "How long, in a log that gives no end.", "duration", overrules="ended_at"),
    ),
    # Two breaks of the same length on one day are two records, and only their places tell them apart.
    key=("agent", "started_at", "source_row"),
    time_anchor="started_at",
    # A timesheet may come once a week.
    quiet_days=10,
    is_log=True,
    is_extra=True,
)
# A client has one, so it needs no name of its own.
TIME_LOG = replace(TIME_LOGS, name=TIME_LOGS.vendor)
