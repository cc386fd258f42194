"""Builds and tests every model of a database in its workspace, and reads the results."""

from collections.abc import Callable, Collection, Mapping
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from graphlib import TopologicalSorter
from threading import Lock
from typing import Any

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.check_outcome import CheckOutcome, blocking_outcome, warning_outcome
from xo_data_dagster.run.dbt.absent_vendors import absent_vendors, nodes_of
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.judged_days import judged_days, judges_days
from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.load.roster_share import share_published_roster
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, DbtTarget, Record, Views, Workspace

MODELS_PER_PROGRESS = 20


@dataclass(frozen=True)
class BuiltModel:
    unique_id: str
    # Both are None for a view, which would have to be run.
    table: str | None
    rows: int | None
    seconds: float | None = None


@dataclass(frozen=True)
class Build:
    models: list[BuiltModel]
    checks: list[CheckOutcome]
    errors: list[str]
    views: Views = field(default_factory=Views)
    # For each blocking check, the rows that break it, in SQL that the published database can answer too.
    failure_relations: dict[str, str] = field(default_factory=dict)

    @property
    def failed_blocking_checks(self) -> list[CheckOutcome]:
        return [check for check in self.checks if check.is_blocking and not check.passed]


def table_name(model: Record, tenant: str) -> str:
    """The same name that dbt gives: fct_contacts becomes fct_wbp_contacts."""
    name: str = model["name"]
    return name.replace("_", f"_{tenant}_", 1) if model["schema"] == "gold" else name


def build(
    tenant: Tenant, workspace: Workspace, added_to: Collection[str] | None, on_progress: Callable[[str], None]
) -> Build:
    """`added_to` are the Bronze tables with a batch for Silver. It is None when the workspace has started over."""
    # Slow to import, and a run that finds nothing new never needs it.
    from xo_data_dagster.run.dbt.invocation import compiled_sql, run_build

    nodes, layers, context, announcing = manifest()["nodes"], {"Silver", "Gold"}, copy_context(), Lock()
    started: list[str] = []

    def on_node(unique_id: str) -> None:
        context.copy().run(note_progress)
        # A Gold model that reads no Silver may be the first to start.
        with announcing:
            for layer in ("Silver", nodes[unique_id]["schema"].title()):
                if layer in layers:
                    layers.discard(layer)
                    on_progress(f"Building {layer}")
            if unique_id in to_build:
                started.append(unique_id)
                if len(started) % MODELS_PER_PROGRESS == 0:
                    on_progress(f"Model {len(started)} of {len(to_build)}: {nodes[unique_id]['name']}")

    absent = _absent_from(workspace) if tenant.client and not tenant.builds_every_vendor else []
    left_out = nodes_of(absent)
    kept = [] if added_to is None else [*_silver_with_nothing_new(tenant, added_to), *_views_in(workspace, tenant)]
    kept = [unique_id for unique_id in kept if unique_id not in left_out]
    to_build = _models_of(tenant).difference(kept, left_out)
    target = workspace.hand_to_dbt(share_published_roster(tenant, workspace) if tenant.client else {})
    selector = CORE if tenant.code == CORE else "client"
    table_checks = compiled_sql(target, f"{selector}_table_checks")
    # dbt's time grows with every node that it knows of, even those that it does not run.
    without = {*table_checks, *_unneeded(tenant, left_out)}
    table_checks = {test: sql for test, sql in table_checks.items() if test not in left_out}
    variables = {
        "absent_vendors": absent,
        # The other checks that read these models still run.
        "left_out": [
            {"method": "fqn", "value": ".".join(nodes[at]["fqn"]), "indirect_selection": "empty"}
            for at in {*kept, *left_out} - without
        ],
        # Only new code changes a model's columns, and new code starts over.
        "check_contracts": added_to is None,
    }
    checks, errors, seconds, compiled, unbuilt = [], [], dict.fromkeys(kept, 0.0), {}, set()
    other_checks: dict[str, Any] = {}
    warnings = {}
    for result in run_build(target, f"{selector}_build", variables, without, on_node):
        node = nodes[result.node.unique_id]
        if result.status in ("error", "skipped"):
            unbuilt.add(node["unique_id"])
        if result.status == "error":
            errors.append(f"{node['name']} could not be built: {result.message}")
        elif result.status == "skipped":
            continue
        elif node["resource_type"] == "test" and node["config"]["severity"].lower() == "error":
            checks.append(blocking_outcome(node, result.failures or 0))
            other_checks[node["unique_id"]] = result.node
        elif node["resource_type"] == "test":
            warnings[node["unique_id"]] = warning_outcome(workspace, node, result.status == "pass")
        else:
            seconds[node["unique_id"]] = result.execution_time
            compiled[node["unique_id"]] = result.node
    runnable = {test: sql for test, sql in table_checks.items() if nodes[test]["attached_node"] not in unbuilt}
    blocking = runnable | {test: ran.compiled_code for test, ran in other_checks.items()}
    relations = {test: _failures(sql, target) for test, sql in blocking.items()}
    failures = count_rows(workspace.query, {test: relations[test] for test in runnable})
    checks = [blocking_outcome(nodes[test], failures[test]) for test in runnable] + checks
    days = judged_days(workspace) if any(map(judges_days, warnings)) else None
    checks += [replace(check, judged_days=days) if judges_days(test) else check for test, check in warnings.items()]
    tables = {model: _qualified(nodes[model], tenant.code) for model in seconds if _is_table(nodes[model])}
    rows = count_rows(workspace.query, tables)
    parents = {unique_id: nodes[unique_id]["depends_on"]["nodes"] for unique_id in seconds}
    in_order = (unique_id for unique_id in TopologicalSorter(parents).static_order() if unique_id in seconds)
    models = [BuiltModel(model, tables.get(model), rows.get(model), seconds[model]) for model in in_order]
    return Build(models, checks, errors, views_to_publish(nodes, compiled, tenant.code), relations)


def _models_of(tenant: Tenant) -> set[str]:
    return {
        unique_id
        for unique_id, node in manifest()["nodes"].items()
        if node["resource_type"] == "model" and (CORE in node["tags"]) == (tenant.code == CORE)
    }


def _failures(sql: str, target: DbtTarget) -> str:
    """Where the workspace is a database of another name, that name is dropped."""
    own = sql.replace(f"{target.naming['database']}.", "") if "database" in target.naming else sql
    return f"({own}\n) as failures"


def _absent_from(workspace: Workspace) -> list[str]:
    """control.feeds has each feed that is configured or has landed."""
    return absent_vendors([vendor for (vendor,) in workspace.query("select vendor from control.feeds").rows])


def _unneeded(tenant: Tenant, left_out: Collection[str]) -> list[str]:
    """Nodes that this build neither runs nor reads."""
    nodes = manifest()["nodes"]
    if tenant.code == CORE:
        return [at for at, node in nodes.items() if CORE not in nodes[node.get("attached_node") or at]["tags"]]
    tests = {at: node for at, node in nodes.items() if node["resource_type"] == "test"}
    return [at for at, test in tests.items() if at in left_out or DEVELOPMENT_TAG in test["tags"]]


def _silver_with_nothing_new(tenant: Tenant, added_to: Collection[str]) -> list[str]:
    bronze = {
        unique_id: node["name"] for unique_id, node in manifest()["sources"].items() if node["schema"] == "bronze"
    }
    return [
        unique_id
        for unique_id, node in manifest()["nodes"].items()
        if node["config"]["materialized"] == "incremental"
        and (CORE in node["tags"]) == (tenant.code == CORE)
        and (tables := {bronze[parent] for parent in node["depends_on"]["nodes"] if parent in bronze})
        and tables.isdisjoint(added_to)
    ]


def _views_in(workspace: Workspace, tenant: Tenant) -> list[str]:
    """Only new code changes a view, and new code starts over. But a union changes with the client's vendors."""
    standing = workspace.views()
    return [
        unique_id
        for unique_id, node in manifest()["nodes"].items()
        if _is_view(node)
        and _qualified(node, tenant.code) in standing
        and not any(".stg_" in parent for parent in node["depends_on"]["nodes"])
    ]


def views_to_publish(nodes: Mapping[str, Record], compiled: Mapping[str, Any], tenant: str) -> Views:
    """Gold's views, and what they read. `compiled` has dbt's node for each model, in the order of building."""
    gold = [unique_id for unique_id in compiled if nodes[unique_id]["schema"] == "gold"]
    read = {parent for unique_id in gold for parent in _read_when_queried(nodes, unique_id)}
    views = Views(tables_read={_qualified(nodes[parent], tenant) for parent in read if _is_table(nodes[parent])})
    for unique_id, built in compiled.items():
        model = nodes[unique_id]
        if _is_view(model) and (unique_id in gold or unique_id in read):
            views.queries[_qualified(model, tenant)] = built.compiled_code
        # Gold's names without the client's code.
        if unique_id in gold:
            views.queries[f"gold.{model['name']}"] = f"select * from {built.relation_name}"
    return views


def _read_when_queried(nodes: Mapping[str, Record], unique_id: str) -> set[str]:
    """The models behind a view, down to the first tables."""
    if _is_table(nodes[unique_id]):
        return set()
    parents = {parent for parent in nodes[unique_id]["depends_on"]["nodes"] if parent in nodes}
    return parents.union(*(_read_when_queried(nodes, parent) for parent in parents))


def _qualified(model: Record, tenant: str) -> str:
    return f"{model['schema']}.{table_name(model, tenant)}"


def _is_view(model: Record) -> bool:
    return bool(model["config"]["materialized"] == "view")


def _is_table(model: Record) -> bool:
    return model["config"]["materialized"] not in ("view", "ephemeral")
