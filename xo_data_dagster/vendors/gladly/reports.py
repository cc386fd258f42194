"""One of Gladly's reports, asked for by window, and split wherever the row cap cuts it."""

import csv
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from xo_data_dagster.errors import MissingColumnError, SourceError
from xo_data_dagster.readers.csv_table import read_csv_table
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.http import PassingFaultError, RefusedError
from xo_data_dagster.readers.leaving_out import how_to_leave_out
from xo_data_dagster.readers.source import Lag, Layout, RawTable, Window
from xo_data_dagster.vendors.gladly.api import GladlyApi
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS
from xo_data_dagster.vendors.gladly.spans import DAY, MINUTE, Span, dated_rows, narrowed

METRIC_SETS = {
    "conversations": "ConversationExportReport",
    "conversation_timestamps": "ConversationTimestampsReport",
    "contact_timestamps": "ContactTimestampsReport",
    "agent_durations": "AgentDurationsReportV2",
}
# Gladly's own two caps hold whatever is configured, since one may be raised for one report alone.
ROW_CAPS = (100_000, 1_000_000)
# How far to look on each side of a blank answer, in turn.
MARGINS = [timedelta(days) for days in (1, 4, 16, 64, 256, 1024)]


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
    # Gladly's description gives versions 3 and 4 dates alone, while others who use them send times.
    has_refused_times: bool = False
    # A real report has shown that this has no rows.
    quiet_span: Span | None = None
    kind = "api"

    def read(self, window: Window | None, landed_content: Collection[str]) -> Iterator[RawTable]:
        """Asks in UTC, in which no hour occurs twice. A report that takes only dates gets the days around it."""
        assert window is not None
        wanted = Span(*window.instants(self.timezone)).through_today()
        with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
            file = Path(folder) / "report.csv"
            if self._takes_times:
                try:
                    yield from self._whole(wanted, file)
                    return
                except RefusedError as refusal:
                    if refusal.status != 400 or self.work_sessions_version == 2:
                        raise
                    self.has_refused_times = True
            days = wanted.whole_days()
            try:
                for table in self._whole(days, file):
                    yield narrowed(table, self.feed, days, wanted) if self.has_refused_times else table
            except SourceError:
                # Dates did no better, so the fault may have been these days' alone.
                self.has_refused_times = False
                raise

    @property
    def _takes_times(self) -> bool:
        return self.feed.name == WORK_SESSIONS.name and not self.has_refused_times

    def _whole(self, span: Span, file: Path) -> Iterator[RawTable]:
        if span.length <= self.longest_span:
            rows = self._download(span, file)
            if rows is None and self.quiet_span and self.quiet_span.covers(span):
                yield self._without_rows(span, file)
                return
            # A blank answer is asked for once more, since it may be a passing fault.
            if rows is None and (rows := self._download(span, file)) is None:
                yield self._from_longer_report(span, file)
                return
            if not self._is_cut(rows):
                yield self._table(span, file)
                return
            if span.length < 4 * MINUTE:
                raise SourceError(
                    f"{self._name(span)}: still comes back at Gladly's row cap, so it cannot be read whole. "
                    "Ask Gladly to raise the cap, then set `gladly.row_cap`."
                )
            self.longest_span = max(DAY, min(self.longest_span, span.length - DAY))
        for half in span.halves():
            yield from self._whole(half, file)

    def _from_longer_report(self, span: Span, file: Path) -> RawTable:
        """A quiet span and a fault can both be blank. Only a real report that covers the span tells them apart."""
        for longer in map(span.whole_days, MARGINS):
            if (rows := self._download(longer, file)) is None:
                continue
            if next(iter(narrowed(self._table(span, file), self.feed, longer, span).rows), None) is None:
                instants = [at for at, _ in dated_rows(self._table(span, file), self.feed) if at]
                self.quiet_span = Span(
                    max([longer.start, *(at + MINUTE for at in instants if at < span.start)]),
                    min([longer.end, *(at for at in instants if at >= span.end)]),
                )
            elif self._is_cut(rows):
                break
            return narrowed(self._table(span, file), self.feed, longer, span)
        raise SourceError(
            f"{self._name(span)}: Gladly answered 200 with an empty body, and no longer report shows that those days "
            f"were quiet. Run again once Gladly is back.{self._last_resort}"
        ).because("Gladly is failing")

    def _without_rows(self, span: Span, file: Path) -> RawTable:
        """With the headers that we ask of every report, so that it claims no optional column."""
        asked_of_all = (each for each in self.feed.columns if each.is_required or each.name in self.layout.headers)
        with file.open("w", encoding=self.layout.encoding, newline="") as text:
            csv.writer(text).writerow(self.layout.headers.get(each.name, each.header) for each in asked_of_all)
        return self._table(span, file)

    def _download(self, span: Span, file: Path) -> int | None:
        """The number of rows, or None for a blank answer."""
        session = self.api.session

        def attempt() -> int | None:
            self.api.download(*self._request(span), file)
            if not (first_line := _first_line(file)):
                return None
            try:
                return sum(1 for _ in self._table(span, file).rows)
            except MissingColumnError:
                raise
            except SourceError:
                # Gladly can answer 200 with an error for a body. A real report's rows are customers' text.
                raise PassingFaultError(f"200 {session.excerpt(first_line)}, which is not a whole report") from None

        try:
            return session.with_retries(self._name(span), attempt, self._last_resort)
        except RefusedError as refusal:
            if refusal.status == 400 and span.length < DAY and not self._takes_times:
                raise SourceError(
                    f"{self.feed.name} of {span.start:%Y-%m-%d} (UTC) comes back at Gladly's row cap of "
                    f"{self.row_cap:,}, and Gladly will not give part of a day. Ask Gladly to raise the cap, then set "
                    f"`gladly.row_cap`.{self._last_resort if self.has_refused_times else ''}"
                ) from None
            raise

    def _request(self, span: Span) -> tuple[str, dict[str, str]]:
        # Gladly includes the whole of the last minute, or day.
        first, last = span.start, span.end - MINUTE
        times = {"startAtTime": f"{first:%Y-%m-%dT%H:%MZ}", "endAtTime": f"{last:%Y-%m-%dT%H:%MZ}"}
        dates = {"startAt": f"{first:%Y-%m-%d}", "endAt": f"{last:%Y-%m-%d}", "timezone": "UTC"}
        report = {"metricSet": METRIC_SETS.get(self.feed.name, f"WorkSessionEventsReportV{self.work_sessions_version}")}
        if not self._takes_times:
            return "/reports", report | (times if span.length < DAY else dates)
        if self.work_sessions_version == 2:
            return "/reports/work-session-events", times
        return "/reports", report | {"timezone": "UTC"} | times

    @property
    def _last_resort(self) -> str:
        if self.feed.name != WORK_SESSIONS.name:
            return how_to_leave_out(self.feed)
        other = 4 if self.work_sessions_version == 2 else 2
        return (
            f" If this account never gives this version whole, set `work_sessions_version: {other}` under `gladly:` in "
            "the client's file."
        )

    def _is_cut(self, rows: int) -> bool:
        """The cap gives no signal, and may count the header."""
        return bool({rows, rows + 1} & {self.row_cap, *ROW_CAPS})

    def _table(self, span: Span, file: Path) -> RawTable:
        return read_csv_table(file, self._name(span), self.feed, self.layout)

    def _name(self, span: Span) -> str:
        return f"Gladly {self.feed.name} {span}"


def _first_line(file: Path) -> bytes:
    """The first that is not blank."""
    with file.open("rb") as body:
        lines = (line.removeprefix(b"\xef\xbb\xbf").strip() for line in iter(lambda: body.readline(8192), b""))
        return next(filter(None, lines), b"")
