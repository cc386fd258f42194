"""A client's time log is one folder of files."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Source
from xo_data_dagster.vendors.time_log.feeds import TIME_LOG, TIME_LOGS
from xo_data_dagster.vendors.time_log.settings import TimeLogSettings
from xo_data_dagster.vendors.vendor import Context, Vendor, Vocabulary

_STATUSES = """
    select distinct feed, status as word, nullif(status_class, 'unclassified') as meaning from {int_time_rows}
"""


class TimeLog(Vendor[TimeLogSettings]):
    key = folder = "time_log"
    settings_type = TimeLogSettings
    vocabularies = (Vocabulary("status", _STATUSES, "productive, billable or unbilled", listed_under="statuses"),)

    @property
    def silver_feeds(self) -> Sequence[Feed]:
        return (TIME_LOGS,)

    def logs(self, settings: TimeLogSettings) -> list[Feed]:
        return [TIME_LOG]

    def sources(self, settings: TimeLogSettings, context: Context) -> dict[Feed, Source]:
        return {TIME_LOG: ReportFolder(context.root, settings.folder, TIME_LOG, settings.layout())}

    def judging_model(self, feed: Feed) -> str:
        return "stg_time_log__time_spans"

    def source_ids(self, settings: TimeLogSettings, root: Path) -> Iterator[tuple[str, SourceId]]:
        yield self.key, (root / settings.folder).resolve().parts
