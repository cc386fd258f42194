"""Runs the checks that a change can reach.

dbt's own work on a test costs several times the query. So dbt compiles them once for each version of the project,
and a run sends that SQL, the blocking checks several to a statement.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.check_outcome import POSITION, CheckOutcome, blocking_outcome, warning_outcome
from xo_data_dagster.run.dbt.counting import count_rows
from xo_data_dagster.run.dbt.judged_days import judged_days, judges_days
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.relations import is_warning, made_by
from xo_data_dagster.run.dbt.scope import Scope, nodes_in
from xo_data_dagster.warehouse.interface import DbtTarget, Workspace


@dataclass(frozen=True)
class Checked:
    outcomes: list[CheckOutcome]
    kept: frozenset[str]
    failure_relations: dict[str, str]


def run_checks(
    workspace: Workspace,
    target: DbtTarget,
    scope: Scope,
    tests: Collection[str],
    last_warnings: Sequence[CheckOutcome],
) -> Checked:
    nodes, sql = manifest()["nodes"], _compiled(target, scope)
    kept = frozenset(filter(scope.is_as_published, tests))
    relations = {at: _failures(sql[at], target) for at in tests if not is_warning(nodes[at])}
    failures = count_rows(workspace.query, {at: relation for at, relation in relations.items() if at not in kept})
    # One that is kept passed, or nothing would have been published.
    outcomes = [blocking_outcome(nodes[at], 0 if at in kept else failures[at]) for at in relations]
    warnings = [at for at in tests if at not in relations and at not in kept]
    days = judged_days(workspace) if any(map(judges_days, warnings)) else None
    queries = {
        table: f"select * from ({sql[at]}\n) as found order by {POSITION}"
        for at in warnings
        for table in made_by(nodes[at], target.naming["client"])
    }
    for at, found in zip(warnings, workspace.query_checks(queries), strict=True):
        rows = sorted(found.records(), key=lambda row: row[POSITION] or 0)
        outcomes.append(replace(warning_outcome(nodes[at], rows), judged_days=days if judges_days(at) else None))
        note_progress()
    return Checked([*outcomes, *(check for check in last_warnings if check.unique_id in kept)], kept, relations)


def _compiled(target: DbtTarget, scope: Scope) -> dict[str, str]:
    # Slow to import, and a run that finds nothing new never needs it.
    from xo_data_dagster.run.dbt.invocation import compiled_sql

    nodes, everything = manifest()["nodes"], nodes_in(target.naming["client"])
    tests = {at for at in everything if nodes[at]["resource_type"] == "test"}
    # Only a union's SQL depends on which vendors the client has.
    uniting = {at for at in tests if any(".stg_" in parent for parent in nodes[at]["depends_on"]["nodes"])}
    own = compiled_sql(target, uniting.intersection(scope.wanted), scope.wanted, scope.absent_vendors)
    return compiled_sql(target, tests - uniting, everything, []) | own


def _failures(sql: str, target: DbtTarget) -> str:
    """Where the workspace is a database of another name, that name is dropped."""
    own = sql.replace(f"{target.naming['database']}.", "") if "database" in target.naming else sql
    return f"({own}\n) as failures"
