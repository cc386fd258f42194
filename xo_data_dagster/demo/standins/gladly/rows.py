"""Selects a report's rows from its files, whatever they are called."""

import csv
import io
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import datetime
from operator import itemgetter
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.simulator.gladly import reports
from xo_data_dagster.demo.simulator.gladly.durations import AGENT_DURATIONS, DURATIONS_HEADER
from xo_data_dagster.demo.standins.files import FileCache
from xo_data_dagster.demo.standins.gladly.windows import Window

# A row is selected by the first of these that it has: a work session by its end, or its creation while open.
_SELECTED_BY = ("Timestamp", "Created At", "Start time", "contact_session_ended_at", "contact_session_created_at")
_HEADERS = reports.HEADERS | {AGENT_DURATIONS: DURATIONS_HEADER}


class ReportFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = FileCache(_ReportFile)

    def render(self, window: Window, row_cap: int, is_blank_when_quiet: bool) -> bytes:
        files = [self._files.read(path) for path in sorted((self._folder / window.report).glob("*.csv"))]
        selected = [(file.header, rows) for file in files if (rows := file.between(window.start, window.end))]
        if not selected and is_blank_when_quiet:
            return b"\r\n"
        if not selected:
            headers = (file.header for file in reversed(files) if file.header)
            return _csv([next(headers, _HEADERS[window.report])]).encode()
        header = list(selected[0][0])
        for own_header, _ in selected:
            header += [name for name in own_header if name not in header]
        lines: list[str] = []
        for own_header, rows in selected:
            lines += rows if own_header == header else (_rearrange(row, own_header, header) for row in rows)
        return (_csv([header]) + "".join(lines[:row_cap])).encode()


class _ReportFile:
    """Rows stay as the text they were written in, so that serving them is a slice and a join."""

    def __init__(self, path: Path) -> None:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = file.readlines()
        if lines and not lines[-1].endswith("\n"):
            lines[-1] += "\n"
        reader = csv.reader(lines)
        self.header = next(reader, [])
        columns = [self.header.index(name) for name in _SELECTED_BY if name in self.header]
        self._rows: list[tuple[float, str]] = []
        # A row whose time is unreadable travels with the next one, or with the last.
        pending: list[str] = []
        start, instant = reader.line_num, None
        for cells in reader:
            if cells:
                pending.append("".join(lines[start : reader.line_num]))
            start = reader.line_num
            if (own_instant := self._instant(cells, columns)) is not None:
                instant = own_instant
                self._rows += [(instant, text) for text in pending]
                pending.clear()
        if instant is not None:
            self._rows += [(instant, text) for text in pending]
        self._rows.sort(key=itemgetter(0))

    def between(self, start: float, end: float) -> list[str]:
        low, high = (bisect_left(self._rows, instant, key=itemgetter(0)) for instant in (start, end))
        return [text for _, text in self._rows[low:high]]

    def _instant(self, cells: list[str], columns: list[int]) -> float | None:
        for column in columns:
            try:
                instant = datetime.fromisoformat(cells[column].strip())
            except (IndexError, ValueError):
                continue
            if instant.tzinfo is None:
                zone = dict(zip(self.header, cells, strict=False)).get("Timezone Filter") or "UTC"
                instant = instant.replace(tzinfo=ZoneInfo(zone))
            return instant.timestamp()
        return None


def _rearrange(row: str, own_header: list[str], header: list[str]) -> str:
    cells = dict(zip(own_header, next(csv.reader([row])), strict=False))
    return _csv([[cells.get(name, "") for name in header]])


def _csv(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
