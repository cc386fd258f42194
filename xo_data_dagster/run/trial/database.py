"""A throwaway DuckDB database that holds staged files, whatever the home's own warehouse is."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.load import control, roster_share
from xo_data_dagster.run.load.bronze_plan import PlannedBatch, plan_batches, plan_staged
from xo_data_dagster.run.load.loading import Plan, load
from xo_data_dagster.run.trial.compiled import compiled_models, lineage
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import CORE, Record, Workspace, database_name

MODEL = re.compile(r"\{(\w+)\}")


class Trial:
    """Builds a model when it is first asked for."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._built: set[str] = set()

    def read(self, sql: str) -> list[Record]:
        """Models stand in braces, as in `select * from {int_work_sessions}`."""
        return self._workspace.query(MODEL.sub(lambda named: self._table(named[1]), sql)).records()

    def _table(self, name: str) -> str:
        model = compiled_models()[name]
        if name not in self._built:
            for parent in model.parents:
                self._table(parent)
            self._workspace.query(f"create schema if not exists {model.relation.rpartition('.')[0]}")
            self.replace(name, model.sql)
        return model.relation

    def replace(self, name: str, sql: str) -> None:
        """Gives a model other rows. Those that read it will be built again."""
        self._workspace.query(f"create or replace table {compiled_models()[name].relation} as {sql}")
        self._built = {name, *(other for other in self._built if name not in lineage(other))}
        note_progress()


def plan_trial(tenant: Tenant, feed: Feed, staged: Sequence[StagedPart]) -> list[PlannedBatch]:
    """Files are tried on their own. A sheet's staged rows are changes, so they follow what has landed."""
    landing, kind = tenant.landing(feed), tenant.sources[feed].kind
    landed = landing.manifests() if feed.is_snapshot else []
    if not staged:
        return plan_batches(tenant, feed, landed)
    batch_id = landed[-1].batch_id + 1 if landed else 1
    parts = [part for _, part in staged]
    new = Manifest(
        owner=tenant.code, feed=feed.name, batch_id=batch_id, read_at=datetime.now(UTC), source_kind=kind, parts=parts
    )
    *earlier, last = plan_batches(tenant, feed, [*landed, new])
    return [*earlier, replace(last, files=plan_staged(feed, kind, staged, batch_id))]


@contextmanager
def open_trial(tenant: Tenant, batches: Mapping[Feed, list[PlannedBatch]], folder: Path) -> Iterator[Trial]:
    """A client's settings, with these batches and no others. The roster's may be among them."""
    plan = Plan(dict(batches), {}, {}, "")
    landed = {feed: manifests for feed, manifests in plan.landed.items() if feed in tenant.feeds}
    plan.tables.update(control.settings_tables(tenant, landed), archives=control.archives(tenant, landed))
    plan.tables["feed_days"] = control.feed_days(tenant, {})
    with (
        tempfile.TemporaryDirectory(dir=folder) as scratch,
        DuckDbWarehouse(Path(scratch), tenant.home.platform.duckdb_memory).workspace(tenant.code, "") as workspace,
    ):
        load(tenant, workspace, plan, ())
        # The names for which the SQL was compiled.
        workspace.query(f"alter database {database_name(tenant.code)} set alias to memory")
        workspace.query(f"use memory; attach ':memory:' as {database_name(CORE)}")
        trial = Trial(workspace)
        if tenant.client and ROSTER in batches:
            roster_share.share_roster(tenant, workspace, trial.read(roster_share.CELLS % "{roster}"))
        yield trial
