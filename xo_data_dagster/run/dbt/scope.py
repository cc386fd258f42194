"""What one build must run, and what it keeps from the last."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from xo_data_dagster.run.dbt.absent_vendors import absent_vendors, nodes_of
from xo_data_dagster.run.dbt.fingerprints import edition, fingerprints
from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.dbt.node_code import is_silver
from xo_data_dagster.run.dbt.relations import is_table, is_view, made_by, qualified
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.contents import EDITION
from xo_data_dagster.warehouse.interface import CORE, Workspace


@dataclass(frozen=True)
class Inputs:
    """What a build reads, besides the control tables."""

    # For each Bronze table, of all the batches that have passed through it; and for CORE_DB.
    digests: Mapping[str, str]
    # The Bronze tables with a batch for Silver. None when the workspace has started over.
    added_to: Collection[str] | None


@dataclass(frozen=True)
class Scope:
    absent_vendors: list[str]
    # The database's models and checks, each after its parents.
    wanted: list[str]
    stale: set[str]
    # Those that show what they showed before. A view can change without being made again.
    unchanged: set[str]
    is_new_edition: bool


def prepare(tenant: Tenant, workspace: Workspace, inputs: Inputs) -> Scope:
    """Notes in the workspace what it will hold once the stale nodes have run."""
    nodes, contents = manifest()["nodes"], workspace.contents
    absent = _absent_from(workspace) if tenant.client and not tenant.builds_every_vendor else []
    prints = fingerprints(_nodes_of(tenant.code) - nodes_of(absent), {**contents.now, **inputs.digests}, absent)
    names = {at: qualified(nodes[at], tenant.code) if is_table(nodes[at]) else at for at in prints}
    contents.now |= {names[at]: found for at, found in prints.items()} | {EDITION: edition(absent)}
    unchanged = {at for at, found in prints.items() if contents.published.get(names[at]) == found}

    def is_stale(at: str) -> bool:
        node = nodes[at]
        if is_silver(node):
            return inputs.added_to is None or any(
                parent.rpartition(".bronze.")[2] in inputs.added_to for parent in node["depends_on"]["nodes"]
            )
        if is_table(node):
            return at not in unchanged
        if node["config"]["materialized"] == "ephemeral":
            return False
        return contents.is_new_edition or not (is_view(node) or at in unchanged)

    if contents.is_new_edition:
        for gone in set(filter(_is_node, contents.published)).difference(names.values()):
            contents.forget(gone)
        workspace.make_room({name for at in prints for name in made_by(nodes[at], tenant.code)})
    stale = set(filter(is_stale, prints))
    return Scope(absent, list(prints), stale, unchanged - stale, contents.is_new_edition)


def _is_node(name: str) -> bool:
    return name != EDITION and not name.startswith(("control.", "bronze."))


def _nodes_of(code: str) -> set[str]:
    nodes = manifest()["nodes"]
    return {
        unique_id
        for unique_id, node in nodes.items()
        if node["resource_type"] in ("model", "test")
        and DEVELOPMENT_TAG not in node["tags"]
        and (CORE in nodes[node.get("attached_node") or unique_id]["tags"]) == (code == CORE)
    }


def _absent_from(workspace: Workspace) -> list[str]:
    """control.feeds has each feed that is configured or has landed."""
    return absent_vendors([vendor for (vendor,) in workspace.query("select vendor from control.feeds").rows])
