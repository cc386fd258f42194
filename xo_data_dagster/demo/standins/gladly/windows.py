"""Which report a request asks for, and over what span."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.simulator.gladly import reports
from xo_data_dagster.demo.simulator.gladly.durations import AGENT_DURATIONS
from xo_data_dagster.demo.standins.exchange import Json
from xo_data_dagster.demo.standins.gladly.errors import bad_attribute

_METRIC_SETS = {
    "AgentDurationsReportV2": AGENT_DURATIONS,
    "ContactTimestampsReport": reports.CONTACT_TIMESTAMPS,
    "ConversationTimestampsReport": reports.CONVERSATION_TIMESTAMPS,
    "ConversationExportReport": reports.CONVERSATIONS,
    "WorkSessionEventsReportV3": reports.WORK_SESSIONS,
    "WorkSessionEventsReportV4": reports.WORK_SESSIONS,
}
# Not UTC, so that a request which leaves out its zone gets visibly other rows.
_ORGANISATION_ZONE = "America/Los_Angeles"
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_MINUTE = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(Z|[+-]\d\d:\d\d)")


class Window(NamedTuple):
    report: str
    start: float  # epoch seconds
    end: float  # excluded


def report_window(body: Json, splits_days: bool, work_sessions_take_dates: bool) -> Window:
    report = _METRIC_SETS.get(_required(body, "metricSet"))
    if report is None:
        raise bad_attribute("metricSet", "invalid", "is not a known report")
    _forbid(body, "filters", "aggregationLevel")
    zone = _zone(body)
    if report == reports.WORK_SESSIONS and not work_sessions_take_dates:
        return _by_minute(report, body, least_seconds=0)
    if splits_days and body.keys() & {"startAtTime", "endAtTime"}:
        _forbid(body, "timezone")
        return _by_minute(report, body, least_seconds=0)
    _forbid(body, "startAtTime", "endAtTime")
    first, last = _day(body, "startAt"), _day(body, "endAt")
    if last < first:
        raise bad_attribute("endAt", "invalid", "cannot be before startAt")
    start, end = (datetime.combine(day, time(), zone).timestamp() for day in (first, last + timedelta(days=1)))
    return Window(report, start, end)


def work_session_events_window(body: Json) -> Window:
    _forbid(body, "timezone", "filters", "aggregationLevel")
    return _by_minute(reports.WORK_SESSIONS, body, least_seconds=60)


def _by_minute(report: str, body: Json, least_seconds: int) -> Window:
    _forbid(body, "startAt", "endAt")
    first, last = _minute(body, "startAtTime"), _minute(body, "endAtTime")
    if last - first < least_seconds:
        raise bad_attribute("endAtTime", "invalid", "must be after startAtTime")
    return Window(report, first, last + 60)


def _required(body: Json, attr: str) -> str:
    if not body.get(attr):
        raise bad_attribute(attr, "blank", "cannot be blank")
    return str(body[attr])


def _forbid(body: Json, *attrs: str) -> None:
    for attr in attrs:
        if attr in body:
            raise bad_attribute(attr, "present", "does not apply to this report")


def _zone(body: Json) -> ZoneInfo:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(str(body.get("timezone", _ORGANISATION_ZONE)))
    raise bad_attribute("timezone", "invalid", "is not an IANA time zone")


def _day(body: Json, attr: str) -> date:
    if _DAY.fullmatch(text := _required(body, attr)):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise bad_attribute(attr, "invalid", "must be a date such as 2020-04-13")


def _minute(body: Json, attr: str) -> float:
    if _MINUTE.fullmatch(text := _required(body, attr)):
        with suppress(ValueError):
            return datetime.fromisoformat(text).timestamp()
    raise bad_attribute(attr, "invalid", "must be a time to the minute, such as 2020-04-13T19:27Z")
