"""Builds and tests, in a database's workspace, whatever a change can reach, and reads the results."""

from collections.abc import Callable, Collection, Sequence
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from threading import Lock
from types import SimpleNamespace
from typing import Any

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.check_outcome import CheckOutcome, blocking_outcome, warning_outcome
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.judged_days import judged_days, judges_days
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.project import cache_path
from xo_data_dagster.run.dbt.relations import is_table, is_view, is_warning, qualified, views_to_publish
from xo_data_dagster.run.dbt.scope import Inputs, Scope, prepare
from xo_data_dagster.run.load.roster_share import share_published_roster
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, DbtTarget, Views, Workspace

MODELS_PER_PROGRESS = 20
COUNTED = "counted"


@dataclass(frozen=True)
class BuiltModel:
    unique_id: str
    # Both are None for a view, which would have to be run.
    table: str | None
    rows: int | None
    seconds: float | None = None
    # Nothing that it reads has changed since the last publication, so it is as it was.
    is_kept: bool = False


@dataclass(frozen=True)
class Build:
    models: list[BuiltModel]
    checks: list[CheckOutcome]
    errors: list[str]
    views: Views = field(default_factory=Views)
    # For each blocking check, the rows that break it, in SQL that the published database can answer too.
    failure_relations: dict[str, str] = field(default_factory=dict)
    # Checks that did not run again, since nothing that they read has changed.
    kept_checks: frozenset[str] = frozenset()

    @property
    def failed_blocking_checks(self) -> list[CheckOutcome]:
        return [check for check in self.checks if check.is_blocking and not check.passed]


def build(
    tenant: Tenant,
    workspace: Workspace,
    inputs: Inputs,
    last_warnings: Sequence[CheckOutcome],
    on_progress: Callable[[str], None],
) -> Build:
    # Slow to import, and a run that finds nothing new never needs it.
    from xo_data_dagster.run.dbt.invocation import compiled_sql

    nodes = manifest()["nodes"]
    roster_cells = share_published_roster(tenant, workspace) if tenant.client else {}
    scope = prepare(tenant, workspace, inputs)
    target = workspace.hand_to_dbt(roster_cells)
    table_checks = compiled_sql(target, f"{CORE if tenant.code == CORE else 'client'}_table_checks")
    results = _run(target, scope, scope.stale - table_checks.keys(), on_progress)
    errors = [
        f"{nodes[at]['name']} could not be built: {ran.message}" for at, ran in results.items() if ran.status == "error"
    ]
    unbuilt = {at for at, ran in results.items() if ran.status in ("error", "skipped")}
    standing = [at for at in scope.wanted if unbuilt.isdisjoint([at, nodes[at].get("attached_node")])]
    tests = [at for at in standing if nodes[at]["resource_type"] == "test"]
    kept = frozenset(tests) - scope.stale

    # A check that is kept passed, or nothing would have been published.
    blocking = [at for at in tests if not is_warning(nodes[at])]
    relations = dict(workspace.query(f"select subject, relation from control.{COUNTED}").rows) if kept else {}
    relations = {
        at: relations[at] if at in kept else _failures(table_checks.get(at) or results[at].node.compiled_code, target)
        for at in blocking
    }
    failures = count_rows(workspace.query, {at: relations[at] for at in table_checks if at in set(blocking) - kept})
    failures |= {at: results[at].failures or 0 for at in blocking if at in results}
    checks = [blocking_outcome(nodes[at], failures.get(at, 0)) for at in blocking]
    checks += _warnings(workspace, {at: results[at] for at in tests if at in results and is_warning(nodes[at])})
    checks += [check for check in last_warnings if check.unique_id in kept]

    made = [at for at in standing if is_table(nodes[at]) or is_view(nodes[at])]
    tables = {at: qualified(nodes[at], tenant.code) for at in made if is_table(nodes[at])}
    rows, seconds = count_rows(workspace.query, tables), {at: ran.execution_time for at, ran in results.items()}
    models = [BuiltModel(at, tables.get(at), rows.get(at), seconds.get(at), at in scope.unchanged) for at in made]
    compiled = {at: results[at].node if at in results else _as_it_stands(at, tenant, target) for at in made}
    views = views_to_publish(nodes, compiled, tenant.code)
    return Build(models, checks, errors, views if scope.is_new_edition else replace(views, queries={}), relations, kept)


def _run(
    target: DbtTarget, scope: Scope, to_run: Collection[str], on_progress: Callable[[str], None]
) -> dict[str, Any]:
    """dbt's result for each node."""
    from xo_data_dagster.run.dbt.invocation import run_build

    nodes = manifest()["nodes"]
    # A model's columns follow from the code and the kind of warehouse, so one whole build proves every contract.
    proof = cache_path(f"{target.name}-{CORE if target.naming['client'] == CORE else 'client'}-contracts-hold")
    variables = {"absent_vendors": scope.absent_vendors, "check_contracts": scope.is_new_edition and not proof.exists()}
    ran = run_build(target, to_run, scope.wanted, variables, _announcer(to_run, on_progress)) if to_run else ()
    built = {result.node.unique_id for result in ran if result.status == "success"}
    if all(at in built for at in scope.wanted if nodes[at]["schema"] == "gold"):
        proof.touch()
    return {result.node.unique_id: result for result in ran}


def _announcer(to_run: Collection[str], on_progress: Callable[[str], None]) -> Callable[[str], None]:
    nodes, layers, context, announcing = manifest()["nodes"], {"Silver", "Gold"}, copy_context(), Lock()
    models, started = {at for at in to_run if nodes[at]["resource_type"] == "model"}, []

    def on_node(unique_id: str) -> None:
        context.copy().run(note_progress)
        # A Gold model that reads no Silver may be the first to start.
        with announcing:
            for layer in ("Silver", nodes[unique_id]["schema"].title()):
                if layer in layers:
                    layers.discard(layer)
                    on_progress(f"Building {layer}")
            if unique_id in models:
                started.append(unique_id)
                if len(started) % MODELS_PER_PROGRESS == 0:
                    on_progress(f"Model {len(started)} of {len(models)}: {nodes[unique_id]['name']}")

    return on_node


def _warnings(workspace: Workspace, results: dict[str, Any]) -> list[CheckOutcome]:
    nodes = manifest()["nodes"]
    days = judged_days(workspace) if any(map(judges_days, results)) else None
    return [
        replace(
            warning_outcome(workspace, nodes[at], ran.status == "pass"), judged_days=days if judges_days(at) else None
        )
        for at, ran in results.items()
    ]


def _failures(sql: str, target: DbtTarget) -> str:
    """Where the workspace is a database of another name, that name is dropped."""
    own = sql.replace(f"{target.naming['database']}.", "") if "database" in target.naming else sql
    return f"({own}\n) as failures"


def _as_it_stands(unique_id: str, tenant: Tenant, target: DbtTarget) -> SimpleNamespace:
    """In place of dbt's node for a model that did not run."""
    name = qualified(manifest()["nodes"][unique_id], tenant.code)
    return SimpleNamespace(
        relation_name=".".join(filter(None, [target.naming.get("database"), name])), compiled_code=""
    )
