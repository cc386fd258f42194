"""Report files that are probably cut short, or another client's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from xo_data_dagster.config.home import roster_name
from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import RawTable, Row
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster.vendors.gladly.reports import ROW_CAPS
from xo_data_dagster.vendors.sheets.feeds import INBOX_GLOSSARY, ROSTER
from xo_data_dagster.warehouse.interface import CORE

NAMING_COLUMNS = ("agent_id", "inbox_id", "initiator_agent_id_last_closed", "initiator_id")
# Fewer may be a new hire's first day.
FEWEST_STRANGERS = 3


class ReportGuard:
    def __init__(self, tenant: Tenant, feed: Feed) -> None:
        self._owner, self._feed = tenant, feed
        self._ids: list[set[str]] = []

    def watch(self, table: RawTable) -> RawTable:
        """Notes the agents and inboxes of a file as its rows go by."""
        places = [table.positions[name] for name in NAMING_COLUMNS if name in table.positions]
        kind, ids = table.positions.get("initiator_type"), set[str]()
        self._ids.append(ids)

        def rows() -> Iterator[Row]:
            for row in table.rows:
                if kind is None or row[1][kind].strip().upper() == "AGENT":
                    for at in places:
                        ids.add(row[1][at].strip())
                yield row
            ids.discard("")

        return replace(table, rows=rows())

    def judge(self, parts: Sequence[Part]) -> list[tuple[Part, str | None]]:
        """Each watched file, with the ids that it brings and the reason to hold it back, if there is one."""
        if not parts:
            return []
        landed = {
            found
            for report in REPORTS
            for manifest in self._owner.landing(report).manifests()
            for part in manifest.parts
            for found in part.new_ids
        }
        known = landed | self._listed_ids()
        # A file that shares anyone with us vouches for the others that it names.
        while vouched := [ids for ids in self._ids if ids & known and ids - known]:
            known = known.union(*vouched)
        judged = []
        for part, ids in zip(parts, self._ids, strict=True):
            doubt = self._doubt(part, ids, known)
            judged.append((part.model_copy(update={"new_ids": sorted(ids - landed)}), doubt))
            landed |= set() if doubt else ids
        return judged

    def _doubt(self, part: Part, ids: set[str], known: set[str]) -> str | None:
        client = self._owner.client
        assert client and client.gladly
        if part.rows in (client.gladly.row_cap, *ROW_CAPS):
            return (
                f"{part.source}: has exactly {part.rows:,} rows, where Gladly cuts a report off. "
                "Replace it with shorter ranges."
            )
        if known and len(ids) >= FEWEST_STRANGERS and not ids & known:
            return (
                f"{part.source}: none of its {len(ids):,} agents and inboxes is on {self._owner.code}'s roster or in "
                "its other reports, so it may be another client's. Take it out of the folder if it is."
            )
        return None

    def _listed_ids(self) -> set[str]:
        tenant = self._owner
        assert tenant.client
        names, roster = {tenant.code, roster_name(tenant.client.name)}, _sheet(Tenant.of(tenant.home, CORE), ROSTER)
        ours = (row for row in roster if roster_name(row["client"]) in names)
        return ({row["agent_id"] for row in ours} | {row["inbox_id"] for row in _sheet(tenant, INBOX_GLOSSARY)}) - {""}


def _sheet(tenant: Tenant, feed: Feed) -> Iterator[dict[str, str]]:
    landing = tenant.landing(feed)
    if manifests := landing.manifests():
        rows = snapshots.rows_of(landing, manifests)
        for part in manifests[-1].parts:
            yield from (
                {name: cells[at].strip() for name, at in part.positions.items()} for _, cells in rows[part.source]
            )
