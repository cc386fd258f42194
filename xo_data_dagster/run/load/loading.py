"""From landing into Bronze: every batch that Silver has not absorbed."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from math import inf

from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.landing.last_seen import LastSeen, last_seen
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.dbt.node_code import silver_code
from xo_data_dagster.run.dbt.project import code_version, project_version
from xo_data_dagster.run.load import control
from xo_data_dagster.run.load.bronze_plan import LedgerEntry, PlannedBatch, bronze_table, plan_batches
from xo_data_dagster.run.load.control import Table
from xo_data_dagster.run.published import Ledger, Published
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS, LOG_KINDS
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.warehouse import bronze
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.interface import INTERRUPTED, BronzeFile, BronzeTable, Workspace


@dataclass(frozen=True)
class FeedLoad:
    batches: int = 0
    landed_rows: int = 0
    loaded_rows: int = 0


@dataclass(frozen=True)
class Plan:
    """Everything that a build would read."""

    batches: dict[Feed, list[PlannedBatch]]
    tables: dict[str, Table]
    # Empty when Silver is to be rebuilt.
    absorbed: Ledger
    inputs: str

    @property
    def landed(self) -> dict[Feed, list[Manifest]]:
        return {feed: [batch.manifest for batch in batches] for feed, batches in self.batches.items()}

    @property
    def pending(self) -> set[tuple[str, int]]:
        return {batch.place for batches in self.batches.values() for batch in batches} - set(self.absorbed)

    def extends(self, earlier: "Plan") -> bool:
        """Whether it only adds batches."""
        return self.absorbed == earlier.absorbed and all(
            [batch.entry for batch in self.batches.get(feed, [])[: len(batches)]] == [batch.entry for batch in batches]
            for feed, batches in earlier.batches.items()
        )

    @property
    def added_to(self) -> set[str] | None:
        """The Bronze tables that have a pending batch, even one of no rows. None when Silver is to be rebuilt."""
        pending = self.pending
        added_to = {feed.bronze_table for feed in self.batches if any(b.place in pending for b in self.batches[feed])}
        return added_to if self.absorbed else None

    @property
    def bronze_digests(self) -> dict[str, str]:
        """For each Bronze table, of all the batches that Silver will have taken from it."""
        entries: dict[str, list[LedgerEntry]] = {feed.bronze_table: [] for feed in (*CLIENT_FEEDS, *LOG_KINDS)}
        for feed, batches in self.batches.items():
            entries.setdefault(feed.bronze_table, []).extend(batch.entry for batch in batches)
        return {f"bronze.{table}": digest(found) for table, found in entries.items()}


def plan_load(
    tenant: Tenant, published: Published | None, ledger: Ledger, deferred: Mapping[Feed, Collection[int]], roster: str
) -> Plan:
    """`deferred` are batches to leave for the next run. `roster` changes when the published roster does."""
    landed = {}
    for feed in tenant.landed_feeds:
        # Silver takes batches in order, so the ones after a deferred batch wait too, unless another run has taken them.
        first = min((number for number in deferred.get(feed, ()) if (feed.name, number) not in ledger), default=inf)
        landed[feed] = [manifest for manifest in tenant.landing(feed).manifests() if manifest.batch_id < first]
    batches = {feed: plan_batches(tenant, feed, manifests) for feed, manifests in landed.items()}
    readings = {batch.place: batch.entry.reading for planned in batches.values() for batch in planned}
    is_reusable = (
        published is not None
        and published.code_version != INTERRUPTED
        and published.silver_code == silver_code()
        and all(readings.get(place) == entry.reading for place, entry in ledger.items())
    )
    tables = control.settings_tables(tenant, landed)
    if tenant.client:
        tables["feed_days"] = control.feed_days(tenant, landed)
        tables["archives"] = control.archives(tenant, landed)
        tables["closes"] = control.reported_periods(tenant, "close")
    # The journal only repeats what the last build found.
    read = sorted(item for item in readings.items() if item[0][0] != FIGURES.name)
    # A week's first review changes no result. Another may end a warning.
    reviewed = [act.first_day for act in tenant.decisions.of(ReportedPeriod) if act.kind == "review"]
    everything = [project_version(), code_version(), roster, tables, read, len(reviewed) - len(set(reviewed))]
    inputs = hashlib.sha256(repr(everything).encode()).hexdigest()
    return Plan(batches, tables, ledger if is_reusable else {}, inputs)


def load(
    tenant: Tenant, workspace: Workspace, plan: Plan, new: Collection[tuple[str, int]], is_again: bool = False
) -> dict[Feed, FeedLoad]:
    """The checks judge the days of the `new` batches. `is_again` if this plan extends one that was just loaded."""
    if not (plan.absorbed or is_again):
        workspace.start_over()
    pending_places = plan.pending
    pending = {
        feed: [batch for batch in plan.batches.get(feed, []) if batch.place in pending_places]
        for feed in (*tenant.feeds, *plan.batches)
    }
    loaded_rows = _load_bronze(tenant, workspace, pending)
    loads, moves = {}, []
    for feed, batches in pending.items():
        loads[feed] = FeedLoad(
            len(batches), sum(batch.manifest.stored_rows for batch in batches), loaded_rows[feed.name]
        )
        if feed.is_snapshot and batches:
            # From the last snapshot that Silver has, if it has any.
            followed = plan.landed[feed][-len(batches) - 1 :]
            moves += [{"feed": feed.name, **asdict(sighting)} for sighting in last_seen(followed)]
    ledger = [
        vars(batch.entry) | {"is_new": batch.place in new} for batches in plan.batches.values() for batch in batches
    ]
    control.write(
        workspace,
        {
            **plan.tables,
            "batches": Table({**control.columns_of(LedgerEntry), "is_new": bool}, ledger),
            "last_seen_rows": Table({"feed": str, **control.columns_of(LastSeen)}, moves),
        },
    )
    return loads


def _load_bronze(tenant: Tenant, workspace: Workspace, pending: Mapping[Feed, list[PlannedBatch]]) -> Counter[str]:
    """Fills every Bronze table, and counts each feed's rows there."""
    rows = Counter[str]()
    for table in (*(feed for feed in pending if not feed.is_log), *(LOG_KINDS if tenant.client else ())):
        sharing = [feed for feed in pending if feed.bronze_table == table.bronze_table]
        files = [file for feed in sharing for batch in pending[feed] for file in batch.files]
        rows[table.name] = _fill(workspace, bronze_table(table), files)
        if table.is_log and files:
            rows.update(
                dict(workspace.query(f"select feed, count(*) from bronze.{table.bronze_table} group by feed").rows)
            )
    return rows


def _fill(workspace: Workspace, table: BronzeTable, files: list[BronzeFile]) -> int:
    name, filled = f"bronze.{table.name}", digest(table, [(file.key, file.shape, file.constants) for file in files])
    if workspace.contents.now.get(name) == filled:
        return bronze.count(workspace, table) if files else 0
    rows = workspace.load_bronze(table, files)
    workspace.contents.now[name] = filled
    return rows
