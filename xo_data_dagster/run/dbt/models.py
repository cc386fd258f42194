"""Has dbt build the stale models in a workspace."""

from collections.abc import Callable, Collection
from contextvars import copy_context
from threading import Lock
from typing import Any

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.project import cache_path
from xo_data_dagster.run.dbt.scope import Scope
from xo_data_dagster.warehouse.interface import CORE, DbtTarget

MODELS_PER_PROGRESS = 20
UNBUILT = ("error", "skipped")


def build_models(
    target: DbtTarget, scope: Scope, among: Collection[str], on_progress: Callable[[str], None]
) -> dict[str, Any]:
    """dbt's result for each model that it ran."""
    # Slow to import, and a run that finds nothing new never needs it.
    from xo_data_dagster.run.dbt.invocation import run_build

    nodes, code = manifest()["nodes"], target.naming["client"]
    # A model's columns follow from the code and the kind of warehouse, so one whole build proves every contract.
    proof = cache_path(f"{target.name}-{CORE if code == CORE else 'client'}-contracts-hold")
    variables = {"absent_vendors": scope.absent_vendors, "check_contracts": scope.is_new_edition and not proof.exists()}
    results: dict[str, Any] = {}
    layers = {"Silver", "Gold"}
    while to_run := scope.next_models(among):
        variables["changed_days"] = scope.make_way(to_run)
        ran = run_build(target, to_run, scope.wanted, variables, _announcer(to_run, layers, on_progress))
        results |= {result.node.unique_id: result for result in ran}
        if any(results[at].status in UNBUILT for at in to_run):
            return results
        scope.note_built(to_run)
    if all(at in results for at in scope.wanted if nodes[at]["schema"] == "gold"):
        proof.touch()
    return results


def _announcer(to_run: Collection[str], layers: set[str], on_progress: Callable[[str], None]) -> Callable[[str], None]:
    """`layers` are those not yet announced."""
    nodes, context, announcing = manifest()["nodes"], copy_context(), Lock()
    started: list[str] = []

    def on_node(unique_id: str) -> None:
        context.copy().run(note_progress)
        # A Gold model that reads no Silver may be the first to start.
        with announcing:
            for layer in ("Silver", nodes[unique_id]["schema"].title()):
                if layer in layers:
                    layers.discard(layer)
                    on_progress(f"Building {layer}")
            started.append(unique_id)
            if len(started) % MODELS_PER_PROGRESS == 0:
                on_progress(f"Model {len(started)} of {len(to_run)}: {nodes[unique_id]['name']}")

    return on_node
