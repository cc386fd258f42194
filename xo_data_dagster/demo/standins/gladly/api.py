"""Gladly's routes, login and limits."""

import time
from base64 import b64encode
from pathlib import Path
from threading import Semaphore

from xo_data_dagster.demo.standins.exchange import Request, Response, json_response
from xo_data_dagster.demo.standins.files import read_json_list
from xo_data_dagster.demo.standins.gladly.errors import refusal
from xo_data_dagster.demo.standins.gladly.rows import ReportFolder
from xo_data_dagster.demo.standins.gladly.windows import report_window, work_session_events_window
from xo_data_dagster.demo.standins.rate import SlidingWindow
from xo_data_dagster.demo.standins.server import StandIn

_REPORTS = "/api/v1/reports"
_WORK_SESSION_EVENTS = "/api/v1/reports/work-session-events"
_LOOKUPS = {f"/api/v1/{name}": f"{name}.json" for name in ("agents", "topics", "inboxes")}
_REPORTS_AT_ONCE = 2
_LOOKUPS_PER_SECOND = 10


class GladlyStandIn(StandIn):
    """Serves `gladly/<report>/*.csv` and `gladly_lookups/*.json` from a client's source folder.

    `splits_days` lets the reports that take dates take times too. `report_seconds` is how long one takes.
    Where Gladly's description and its users disagree, or it is silent, attributes choose the behaviour.
    """

    def __init__(
        self,
        folder: Path,
        user: str,
        token: str,
        *,
        row_cap: int = 100_000,
        reports_per_minute: int = 10,
        splits_days: bool = False,
        report_seconds: float = 0,
        rate_window_seconds: float = 60,
        port: int = 0,
    ) -> None:
        super().__init__(port)
        self.row_cap = row_cap
        self.splits_days = splits_days
        self.report_seconds = report_seconds
        # As the description says. Its users send times, and say that it takes no dates.
        self.work_sessions_take_dates = False
        # As its users report. Otherwise a window with no rows has a header.
        self.is_blank_when_quiet = False
        # The reports that this account answers with an error under a 200, on every try.
        self.unserved: set[str] = set()
        self._login = b64encode(f"{user}:{token}".encode()).decode()
        self._reports = ReportFolder(folder / "gladly")
        self._lookups = folder / "gladly_lookups"
        self._report_rate = SlidingWindow(reports_per_minute, rate_window_seconds)
        self._lookup_rate = SlidingWindow(_LOOKUPS_PER_SECOND, rate_window_seconds / 60)
        self._report_slots = Semaphore(_REPORTS_AT_ONCE)

    def _answer(self, request: Request) -> Response:
        if request.credentials("Basic") != self._login:
            raise refusal(401, "unauthorized", "the user or the API token is wrong")
        if request.method == "GET" and request.path in _LOOKUPS:
            _admit(self._lookup_rate.admit())
            return json_response(read_json_list(self._lookups / _LOOKUPS[request.path]))
        if request.method != "POST" or request.path not in (_REPORTS, _WORK_SESSION_EVENTS):
            raise refusal(404, "not_exist", "no such resource")
        _admit(self._report_slots.acquire(blocking=False))
        try:
            report = self._report(request)
        except Exception:
            self._report_slots.release()
            raise
        return Response(200, report, {"Content-Type": "text/csv"}, on_done=self._report_slots.release)

    def _report(self, request: Request) -> bytes:
        _admit(self._report_rate.admit())
        if not isinstance(request.body, dict):
            raise refusal(400, "invalid", "the body must be a JSON object")
        if request.path == _WORK_SESSION_EVENTS:
            window = work_session_events_window(request.body)
        else:
            window = report_window(request.body, self.splits_days, self.work_sessions_take_dates)
        time.sleep(self.report_seconds)
        if window.report in self.unserved:
            return b"Unexpected error occurred"
        return self._reports.render(window, self.row_cap, self.is_blank_when_quiet)


def _admit(has_room: bool) -> None:
    if not has_room:
        raise refusal(429, "rate_limited", "too many requests")
