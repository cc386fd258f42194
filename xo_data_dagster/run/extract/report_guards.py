"""Files from a folder that are probably cut short, or another client's.

A file that names none of the client's agents is held if something ties it to another client, or nothing to this one.
Someone who has worked for both clients does not outweigh an agent who is only the other's.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import RawTable
from xo_data_dagster.row_blocks import BlockedRows, RowBlock, blocks_of
from xo_data_dagster.run.extract.known_names import KnownNames, known_names, plain
from xo_data_dagster.run.extract.mentions import Mentions, landed_files, record_columns, unlanded_files
from xo_data_dagster.tenants.tenant import Tenant

# Fewer may be a new hire's first day.
FEWEST_STRANGERS = 3


class ReportGuard:
    def __init__(self, tenant: Tenant, feed: Feed) -> None:
        self._tenant, self._feed = tenant, feed
        self._watched: dict[str, Mentions] = {}
        self._with_records: set[str] = set()

    def watch(self, table: RawTable) -> RawTable:
        """Notes the agents and inboxes of a file as its rows go by."""
        feed, reading = self._feed, Reading.of(table)
        named = self._watched[table.name] = Mentions(table.name)

        def blocks() -> Iterator[RowBlock]:
            for block in blocks_of(table.rows):
                named.note_names(feed, reading, block)
                if record_columns(feed, reading) and reading.counting(block).any():
                    self._with_records.add(table.name)
                yield block

        return replace(table, rows=BlockedRows(blocks()))

    def judge(self, parts: Sequence[Part], unusable: Mapping[str, str]) -> list[tuple[Part, str | None]]:
        """Each watched file, with the ids that it makes known and the reason to hold it back, if there is one."""
        vendor, settings = self._tenant.vendor_of(self._feed)
        judged, taught = [], set[str]()
        for part in parts:
            named = self._watched[part.source]
            doubts = (unusable.get(part.source), vendor.doubt(settings, part.source, part.rows), self._whose(named))
            doubt = " ".join(filter(None, doubts)) or None
            is_ours = not doubt and (self._is_familiar(named) or self._starts_a_log(named))
            new_ids = named.ids - self._landed_ids - taught if is_ours else set()
            taught |= new_ids
            judged.append((part.model_copy(update={"new_ids": sorted(new_ids)}), doubt))
        return judged

    def _whose(self, named: Mentions) -> str | None:
        if self._has_our_agents(named):
            return None
        reasons = []
        if self._has_only_strangers(named):
            reasons.append(
                f"none of its {len(named.ids):,} agents and inboxes is on {self._tenant.code}'s roster or in its other "
                "reports"
            )
        # This client may read the message, so it names neither the other client nor its people.
        if self._is_anothers(named):
            reasons.append("every agent in it whom the roster knows works for another client, or once did")
        elif named.source in self._with_records and (beside := self._tied_to_anothers.get(named.source)):
            reasons.append(f"it shares records with {beside}, whose agents are another client's, and none with ours")
        if not reasons:
            return None
        return (
            f"{named.source}: {', and '.join(reasons)}. If it is another client's, take it out of the folder. "
            "If the roster is wrong, correct it."
        )

    def _is_anothers(self, named: Mentions) -> bool:
        return bool(named.agents & self._listed.others_agents) and not named.agents & self._listed.only_ours

    def _has_our_agents(self, named: Mentions) -> bool:
        return bool(named.agents & self._listed.own_agents) and not self._is_anothers(named)

    def _has_only_strangers(self, named: Mentions) -> bool:
        if (
            len(named.ids) < FEWEST_STRANGERS
            or not self._known
            or named.agents & self._listed.own_agents
            or self._is_familiar(named)
            or self._starts_a_log(named)
        ):
            return False
        if self._is_anothers(named):
            return True
        # On a first run, the files that would make it familiar have not landed yet.
        others = chain(self._watched.values(), (read() for read in unlanded_files(self._tenant, self._feed)))
        return not any(self._is_familiar(other) and other.ids & named.ids for other in others)

    def _is_familiar(self, named: Mentions) -> bool:
        return bool(named.ids & self._known) and not self._is_anothers(named)

    def _starts_a_log(self, named: Mentions) -> bool:
        """The roster says nothing of queues, so a log's first files cannot be judged by those alone."""
        return self._feed.is_log and not named.agents and not self._tenant.landing(self._feed).manifests()

    def _may_have_anothers_file(self) -> bool:
        """Of a log, whose files have all been watched. One with no agents is thus never read twice."""
        accepted = (batch.accepted for batch in self._tenant.landing(self._feed).manifests())
        return any(map(self._is_anothers, self._watched.values())) or any(accepted)

    @cached_property
    def _tied_to_anothers(self) -> dict[str, str]:
        """For each file that shares records with another client's file and with none of ours, that other file."""
        tenant, feed = self._tenant, self._feed
        if not self._listed.others_agents or (feed.is_log and not self._may_have_anothers_file()):
            return {}
        # An accepted file still counts, so that accepting it releases no other.
        files = chain(unlanded_files(tenant, feed), landed_files(tenant, feed, lambda batch: batch.accepted))
        not_ours = [file for read in files if not self._has_our_agents(file := read(until=self._listed.only_ours))]
        anothers = list(filter(self._is_anothers, not_ours))
        tied = [
            (file, other.source)
            for file in not_ours
            for other in anothers
            if file.source in self._watched and not self._is_anothers(file) and file.records & other.records
        ]
        for read in chain(unlanded_files(tenant, feed), landed_files(tenant, feed, lambda _: True)):
            if not tied:
                break
            if self._has_our_agents(ours := read()):
                tied = [(file, other) for file, other in tied if not file.records & ours.records]
        return {file.source: other for file, other in tied}

    @cached_property
    def _listed(self) -> KnownNames:
        return known_names(self._tenant, self._feed)

    @cached_property
    def _known(self) -> set[str]:
        return self._listed.own_agents | self._listed.inboxes | self._landed_ids

    @cached_property
    def _landed_ids(self) -> set[str]:
        return plain(
            found
            for report in self._tenant.source_feeds
            if report.vendor == self._feed.vendor and not report.is_snapshot
            for manifest in self._tenant.landing(report).manifests()
            for part in (() if manifest.accepted else manifest.parts)
            for found in part.new_ids
        )
