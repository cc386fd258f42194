"""Each log is a folder of files, and a feed with the name that the client's file gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.settings_values import SourceId
from xo_data_dagster.readers.source import Source
from xo_data_dagster.vendors.contact_log.feeds import CONTACT_LOGS
from xo_data_dagster.vendors.contact_log.settings import LogSettings
from xo_data_dagster.vendors.contact_log.vocabularies import VOCABULARIES
from xo_data_dagster.vendors.vendor import Context, Starter, Vendor

Logs = dict[str, LogSettings]
FIRST_SETTINGS = """\
# Exports from any phone system or help desk. Files may have any name, and may overlap.
contact_logs:
  calls:
    folder: sources/$code/calls
    # columns: {contact_id: Call ID, queued_at: [Date, Time]}   # `xo-data doctor` lists the rest
    # constants: {channel: Phone}                               # where the export has no such column
    # values: {outcome: {Completed: answered}}                  # what the system's words mean"""


class ContactLogs(Vendor[Logs]):
    key = "contact_logs"
    folder = "contact_log"
    settings_type = Logs
    vocabularies = VOCABULARIES
    starter = Starter(
        folders=["calls"],
        advice="Put the exports in {sources}/calls. `xo-data doctor` will show how to map their headers.",
        settings=FIRST_SETTINGS,
    )

    @property
    def silver_feeds(self) -> Sequence[Feed]:
        return (CONTACT_LOGS,)

    def logs(self, settings: Logs) -> list[Feed]:
        return [replace(CONTACT_LOGS, name=name) for name in settings]

    def sources(self, settings: Logs, context: Context) -> dict[Feed, Source]:
        return {
            feed: ReportFolder(context.root, log.folder, feed, log.layout())
            for feed, log in zip(self.logs(settings), settings.values(), strict=True)
        }

    def judging_model(self, feed: Feed) -> str:
        return "int_contact_log_rows"

    def source_ids(self, settings: Logs, root: Path) -> Iterator[tuple[str, SourceId]]:
        for name, log in settings.items():
            yield f"{self.key}.{name}", (root / log.folder).resolve().parts
