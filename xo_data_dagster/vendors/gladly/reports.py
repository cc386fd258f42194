"""One of Gladly's reports, asked for by window, and split wherever the row cap cuts it."""

import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

from xo_data_dagster.errors import MissingColumnError, SourceError
from xo_data_dagster.readers.csv_table import read_csv_table
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import PassingFaultError, RefusedError
from xo_data_dagster.readers.source import Lag, Layout, RawTable, Window
from xo_data_dagster.vendors.gladly.api import GladlyApi
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
METRIC_SETS = {
    "conversations": "ConversationExportReport",
    "conversation_timestamps": "ConversationTimestampsReport",
    "contact_timestamps": "ContactTimestampsReport",
}
# Gladly's own two caps hold whatever is configured, since one may be raised for one report alone.
ROW_CAPS = (100_000, 1_000_000)


@dataclass
class GladlyReport:
    api: GladlyApi
    feed: Feed
    layout: Layout
    lag: Lag
    timezone: str
    work_sessions_version: int
    row_cap: int
    # Once a span has hit the cap, later ones start out shorter.
    longest_span: timedelta = timedelta.max
    kind = "api"

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Asks in UTC, in which no hour occurs twice. A report that takes only dates gets the days around it."""
        assert window is not None
        start, end = window.instants(self.timezone)
        end = min(end, _midnight(datetime.now(UTC)) + DAY)
        if self.feed is not WORK_SESSIONS:
            start, end = _midnight(start), _midnight(end - MINUTE) + DAY
        with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
            yield from self._whole(start, end, Path(folder) / "report.csv")

    def _whole(self, start: datetime, end: datetime, file: Path) -> Iterator[RawTable]:
        name = f"Gladly {self.feed.name} {start:%Y-%m-%dT%H:%MZ} to {end:%Y-%m-%dT%H:%MZ}"
        span = end - start
        if span <= self.longest_span:
            rows = self._download(name, start, end, file)
            # The cap gives no signal, and may count the header.
            if not {rows, rows + 1} & {self.row_cap, *ROW_CAPS}:
                yield read_csv_table(file, name, self.feed, self.layout)
                return
            if span < 4 * MINUTE:
                raise SourceError(
                    f"{name}: still comes back at Gladly's row cap, so it cannot be read whole. "
                    "Ask Gladly to raise the cap, then set `gladly.row_cap`."
                )
            self.longest_span = max(DAY, min(self.longest_span, span - DAY))
        step = DAY if span >= 2 * DAY else MINUTE
        middle = start + span // step // 2 * step
        yield from self._whole(start, middle, file)
        yield from self._whole(middle, end, file)

    def _download(self, name: str, start: datetime, end: datetime, file: Path) -> int:
        session = self.api.session

        def attempt() -> int:
            self.api.download(*self._request(start, end), file)
            try:
                return sum(1 for _ in read_csv_table(file, name, self.feed, self.layout).rows)
            except MissingColumnError:
                raise
            except SourceError:
                # Gladly can answer 200 with an error for a body. A real report's rows are customers' text.
                with file.open("rb") as body:
                    first_line = next(filter(bytes.strip, iter(lambda: body.readline(8192), b"")), b"")
                raise PassingFaultError(f"200 {session.excerpt(first_line)}, which is not a whole report") from None

        try:
            return session.with_retries(name, attempt)
        except RefusedError as refusal:
            if refusal.status == 400 and end - start < DAY and self.feed is not WORK_SESSIONS:
                raise SourceError(
                    f"{self.feed.name} of {start:%Y-%m-%d} (UTC) comes back at Gladly's row cap of {self.row_cap:,}, "
                    "and Gladly will not give part of a day. Ask Gladly to raise the cap, then set `gladly.row_cap`."
                ) from None
            raise

    def _request(self, start: datetime, end: datetime) -> tuple[str, dict[str, str]]:
        # Gladly includes the whole of the last minute, or day.
        times = {"startAtTime": f"{start:%Y-%m-%dT%H:%MZ}", "endAtTime": f"{end - MINUTE:%Y-%m-%dT%H:%MZ}"}
        dates = {"startAt": f"{start:%Y-%m-%d}", "endAt": f"{end - MINUTE:%Y-%m-%d}", "timezone": "UTC"}
        if self.feed is not WORK_SESSIONS:
            return "/reports", {"metricSet": METRIC_SETS[self.feed.name]} | (times if end - start < DAY else dates)
        if self.work_sessions_version == 2:
            return "/reports/work-session-events", times
        return "/reports", {
            "metricSet": f"WorkSessionEventsReportV{self.work_sessions_version}",
            "timezone": "UTC",
        } | times


def _midnight(instant: datetime) -> datetime:
    return datetime.combine(instant.date(), time(), UTC)
