"""The columns of the QA and CSAT sheets that no setting names, for dbt to look into."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed, comparable
from xo_data_dagster.readers.headers import positions_of
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.warehouse.interface import Record

UNREAD_COLUMNS = {"feed": str, "source_file": str, "header": str, "label": str}


def unread_columns(feed: Feed, snapshots: Sequence[Manifest]) -> Iterator[Record]:
    for part in snapshots[-1].parts if snapshots else ():
        reading = reading_as_landed(part)
        # The auto-fail column is looked into as well, for a value that its setting has missed.
        read = replace(reading, layout=replace(reading.layout, auto_fail={})).read_positions
        read |= {at for header in reading.layout.ignore for at in positions_of(header, part.headers)}
        unread = {comparable(header): header for at, header in enumerate(part.headers) if at not in read}
        for label, header in unread.items():
            if label:
                yield {
                    "feed": feed.name,
                    "source_file": part.source,
                    "header": " ".join(header.split()),
                    "label": label,
                }
