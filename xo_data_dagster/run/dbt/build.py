"""Builds and tests, in a database's workspace, whatever a change can reach, and reads the results."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

from xo_data_dagster.run.check_outcome import CheckOutcome
from xo_data_dagster.run.dbt.checks import run_checks
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.models import UNBUILT, build_models
from xo_data_dagster.run.dbt.relations import is_table, is_view, made_by, qualified, views_to_publish
from xo_data_dagster.run.dbt.scope import Inputs, Scope
from xo_data_dagster.run.load.roster_share import share_published_roster
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import DbtTarget, Views, Workspace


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
    nodes = manifest()["nodes"]
    target, scope = _prepare(tenant, workspace, inputs)
    results = build_models(target, scope, scope.wanted, on_progress)
    if failed := {at: ran.message for at, ran in results.items() if ran.status == "error"}:
        return Build([], [], [f"{nodes[at]['name']} could not be built: {why}" for at, why in failed.items()])
    tests = [at for at in scope.wanted if nodes[at]["resource_type"] == "test"]
    checked = run_checks(workspace, target, scope, tests, last_warnings)

    made = [at for at in scope.wanted if is_table(nodes[at]) or is_view(nodes[at])]
    tables = {at: qualified(nodes[at], tenant.code) for at in made if is_table(nodes[at])}
    rows, seconds = count_rows(workspace.query, tables), {at: ran.execution_time for at, ran in results.items()}
    scope.note_finished(rows)
    models = [
        BuiltModel(at, tables.get(at), rows.get(at), seconds.get(at), at not in results and scope.is_as_published(at))
        for at in made
    ]
    compiled = {at: results[at].node if at in results else _as_it_stands(at, tenant, target) for at in made}
    views = views_to_publish(nodes, compiled, tenant.code)
    views = views if scope.is_new_edition else replace(views, queries={})
    return Build(models, checked.outcomes, [], views, checked.failure_relations, checked.kept)


def build_ahead(tenant: Tenant, workspace: Workspace, inputs: Inputs, sql: str) -> bool:
    """Builds only what this SQL reads, and checks nothing. `build` keeps what is still true. False on an error."""
    nodes, named = manifest()["nodes"], set(re.findall(r"\w+\.\w+", sql))
    target, scope = _prepare(tenant, workspace, inputs)
    needed: set[str] = set()
    for at in reversed(scope.wanted):
        if at in needed or not named.isdisjoint(made_by(nodes[at], tenant.code)):
            needed |= {at, *nodes[at]["depends_on"]["nodes"]}
    results = build_models(target, scope, needed.intersection(scope.wanted), lambda _: None)
    return all(ran.status not in UNBUILT for ran in results.values())


def _prepare(tenant: Tenant, workspace: Workspace, inputs: Inputs) -> tuple[DbtTarget, Scope]:
    target = workspace.dbt_target(share_published_roster(tenant, workspace) if tenant.client else {})
    return target, Scope(tenant, workspace, inputs)


def _as_it_stands(unique_id: str, tenant: Tenant, target: DbtTarget) -> SimpleNamespace:
    """In place of dbt's node for a model that did not run."""
    name = qualified(manifest()["nodes"][unique_id], tenant.code)
    return SimpleNamespace(
        relation_name=".".join(filter(None, [target.naming.get("database"), name])), compiled_code=""
    )
