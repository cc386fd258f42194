"""The agents, inboxes and records that a vendor's report files, or a log's, mention."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.checksums import remembered_checksums
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.folder import ReportFolder
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Row
from xo_data_dagster.row_blocks import RowBlock, blocks_of
from xo_data_dagster.run.extract.known_names import plain
from xo_data_dagster.run.extract.unchanged_sheets import memo_of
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
        """Reads little further than the first of the agents in `until`."""
        with suppress(SourceError):
            for block in blocks_of(rows):
                self.note_names(feed, reading, block)
                for name in record_columns(feed, reading):
                    examples = block.examples(reading.places[name], reading.counting(block))
                    self.records.update(filter(None, (reading.typed(name, cells) for _, cells in examples)))
                if not self.agents.isdisjoint(until):
                    break
        return self

    def note_names(self, feed: Feed, reading: Reading, block: RowBlock) -> None:
        """Agents and inboxes alone. A file has few, so one row of each tells all."""
        counting = by_agents = reading.counting(block)
        for kind in feed.names_with(Role.ACTOR_KIND):
            by_agents = by_agents & block.passing(reading.places.get(kind, ()), partial(_is_agents, reading, kind))
        for role, among, found in ((Role.INBOX_ID, counting, self.inboxes), (Role.AGENT_ID, by_agents, self.agents)):
            for name in _columns(feed, reading, role):
                found |= plain(reading.value(name, cells) for _, cells in block.examples(reading.places[name], among))


def record_columns(feed: Feed, reading: Reading) -> list[str]:
    return _columns(feed, reading, Role.RELATED_ID, Role.CUSTOMER_ID)


def _columns(feed: Feed, reading: Reading, *roles: Role) -> list[str]:
    """A constant is the same in anyone's file."""
    return [name for name in feed.names_with(*roles) if name in reading.places]


def _is_agents(reading: Reading, kind: str, cells: Sequence[str]) -> bool:
    return reading.value(kind, cells).upper() == "AGENT"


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
        with suppress(SourceError), remembered_checksums(memo_of(tenant, report), folder.home / folder.folder) as known:
            for file in folder.new_files(landed, known):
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
