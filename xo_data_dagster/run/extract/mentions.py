"""The agents, inboxes and records that a vendor's report files, or a log's, mention."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Row
from xo_data_dagster.run.extract.known_names import plain
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant


@dataclass
class Mentions:
    """Of one file."""

    source: str
    agents: set[str] = field(default_factory=set)
    inboxes: set[str] = field(default_factory=set)
    # Contacts, conversations and customers.
    records: set[str] = field(default_factory=set)

    @property
    def ids(self) -> set[str]:
        return self.agents | self.inboxes

    def note(self, feed: Feed, reading: Reading, rows: Iterable[Row], until: Collection[str] = ()) -> "Mentions":
        """Reads no further than the first of the agents in `until`."""
        # A constant is the same in anyone's file.
        agents, inboxes, records = (
            [name for name in feed.names_with(*roles) if name in reading.places]
            for roles in ([Role.AGENT_ID], [Role.INBOX_ID], [Role.RELATED_ID, Role.CUSTOMER_ID])
        )
        kinds = feed.names_with(Role.ACTOR_KIND)
        with suppress(SourceError):
            for _, cells in (row for row in rows if reading.counts(*row)):
                self.records.update(filter(None, (reading.typed(name, cells) for name in records)))
                self.inboxes |= plain(reading.value(name, cells) for name in inboxes)
                if all(reading.value(name, cells).upper() == "AGENT" for name in kinds):
                    named = plain(reading.value(name, cells) for name in agents)
                    self.agents |= named
                    if not named.isdisjoint(until):
                        break
        return self


# Reading a file is put off until someone asks.
File = Callable[..., Mentions]


def unlanded_files(tenant: Tenant, feed: Feed) -> Iterator[File]:
    """In this feed's folder and those of its vendor's other reports. Each feed's own reading reports its faults."""
    for report in _reports(tenant, feed):
        if not isinstance(folder := tenant.sources.get(report), ReportFolder):
            continue
        landing = tenant.landing(report)
        manifests = (*landing.manifests(), *landing.rejected_manifests())
        landed = {part.content_id for manifest in manifests for part in manifest.parts if part.content_id}
        with suppress(SourceError):
            for file in folder.new_files(landed):
                with suppress(SourceError):
                    table = folder.table(*file)
                    yield partial(Mentions(table.name).note, report, Reading.of(table), table.rows)


def landed_files(tenant: Tenant, feed: Feed, is_wanted: Callable[[Manifest], object]) -> Iterator[File]:
    for report in _reports(tenant, feed):
        landing = tenant.landing(report)
        for manifest in filter(is_wanted, reversed(landing.manifests())):
            for number, part in enumerate(manifest.parts, start=1):
                rows = landing.rows(manifest, number)
                yield partial(Mentions(part.source).note, report, reading_as_landed(part), rows)


def _reports(tenant: Tenant, feed: Feed) -> list[Feed]:
    """Those that share this feed's record ids. Two logs may each have a call 812."""
    same_vendor = [each for each in tenant.source_feeds if each.vendor == feed.vendor and not each.is_snapshot]
    return [feed] if feed.is_log else same_vendor
