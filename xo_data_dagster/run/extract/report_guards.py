"""Files from a folder that are probably cut short, or another client's."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Feed, Role
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import RawTable, Row
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import INBOX_GLOSSARY, ROSTER
from xo_data_dagster.warehouse.interface import CORE
from xo_data_dagster.warehouse.roster_match import names_client, values_in

# Fewer may be a new hire's first day.
FEWEST_STRANGERS = 3
# A vendor names an agent by their account. A log may use any of these.
ROSTER_NAMES = ("agent_id", "email", "other_emails", "eid", "full_name")
EMAIL = re.compile(r"[^\s<>(),;\"]+@[^\s<>(),;\"]+")


@dataclass
class _Named:
    """In one file."""

    agents: set[str] = field(default_factory=set)
    inboxes: set[str] = field(default_factory=set)

    @property
    def ids(self) -> set[str]:
        return self.agents | self.inboxes


class ReportGuard:
    def __init__(self, tenant: Tenant, feed: Feed) -> None:
        self._tenant, self._feed = tenant, feed
        self._named: list[_Named] = []

    def watch(self, table: RawTable) -> RawTable:
        """Notes the agents and inboxes of a file as its rows go by."""
        feed, reading, named = self._feed, Reading.of(table), _Named()
        self._named.append(named)
        watched = [name for name in feed.names_with(Role.AGENT_ID, Role.INBOX_ID, Role.ACTOR_KIND) if reading.has(name)]
        places = [at for name in watched for at in reading.places.get(name, ())]
        is_filtered = bool(reading.filters or reading.skipped_rows)

        def rows() -> Iterator[Row]:
            # A file has few distinct agents and inboxes, so one row of each combination tells all.
            examples = {}
            for row in table.rows:
                if not is_filtered or reading.counts(*row):
                    examples[tuple([row[1][at] for at in places])] = row[1]
                yield row
            for cells in examples.values():
                if all(reading.value(name, cells).upper() == "AGENT" for name in feed.names_with(Role.ACTOR_KIND)):
                    for ids, role in ((named.agents, Role.AGENT_ID), (named.inboxes, Role.INBOX_ID)):
                        # A constant is the same in anyone's file.
                        names = [name for name in feed.names_with(role) if name in reading.places]
                        ids.update(_plain(reading.value(name, cells) for name in names))

        return replace(table, rows=rows())

    def judge(self, parts: Sequence[Part], unusable: Mapping[str, str]) -> list[tuple[Part, str | None]]:
        """Each watched file, with the ids that it brings and the reason to hold it back, if there is one."""
        if not parts:
            return []
        landed = _plain(
            found
            for report in self._tenant.source_feeds
            if report.vendor == self._feed.vendor and not report.is_snapshot
            for manifest in self._tenant.landing(report).manifests()
            for part in manifest.parts
            for found in part.new_ids
        )
        known, files = landed | self._listed_ids(), [named.ids for named in self._named]
        # A file that shares anyone with us vouches for the others that it names.
        while vouched := [ids for ids in files if ids & known and ids - known]:
            known = known.union(*vouched)
        # The roster says nothing of queues, so a log's first files cannot be judged by those alone.
        is_new_log = self._feed.is_log and not self._tenant.landing(self._feed).manifests()
        judged = []
        for part, named in zip(parts, self._named, strict=True):
            strangers = None if is_new_log and not named.agents else self._strangers(part, named.ids, known)
            doubts = (unusable.get(part.source), self._vendors_doubt(part) or strangers)
            doubt = " ".join(filter(None, doubts)) or None
            judged.append((part.model_copy(update={"new_ids": sorted(named.ids - landed)}), doubt))
            landed |= set() if doubt else named.ids
        return judged

    def _vendors_doubt(self, part: Part) -> str | None:
        vendor, settings = self._tenant.vendor_of(self._feed)
        return vendor.doubt(settings, part.source, part.rows)

    def _strangers(self, part: Part, ids: set[str], known: set[str]) -> str | None:
        if not known or len(ids) < FEWEST_STRANGERS or ids & known:
            return None
        return (
            f"{part.source}: none of its {len(ids):,} agents and inboxes is on {self._tenant.code}'s roster or in "
            "its other reports, so it may be another client's. Take it out of the folder if it is."
        )

    def _listed_ids(self) -> set[str]:
        tenant = self._tenant
        assert tenant.client
        names = ROSTER_NAMES if self._feed.is_log else ROSTER_NAMES[:1]
        agents = [
            value
            for row in _sheet(Tenant.of(tenant.home, CORE), ROSTER)
            if names_client(row["client"], (tenant.code, tenant.client.name))
            for name in names
            for value in values_in(row[name])
        ]
        return _plain([*agents, *(row["inbox_id"] for row in _sheet(tenant, INBOX_GLOSSARY))])


def _plain(names: Iterable[str]) -> set[str]:
    """An email beside a name stands for both."""
    return {" ".join((EMAIL.findall(name) or [name])[0].lower().split()) for name in names} - {""}


def _sheet(tenant: Tenant, feed: Feed) -> Iterator[dict[str, str]]:
    landing = tenant.landing(feed)
    if manifests := landing.manifests():
        rows = snapshots.rows_of(landing, manifests)
        for part in manifests[-1].parts:
            reading = reading_as_landed(part)
            for number, cells in rows[part.source]:
                if reading.counts(number, cells):
                    yield {column.name: reading.value(column.name, cells) for column in feed.columns}
