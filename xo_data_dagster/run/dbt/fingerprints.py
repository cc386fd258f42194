"""Which nodes a change can reach. A node's fingerprint covers its code and, along dbt's graph, all that it reads."""

from collections.abc import Collection, Mapping
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import version
from uuid import uuid4

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.node_code import is_silver, node_code
from xo_data_dagster.run.dbt.project import code_version, project_version
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.interface import CORE, Record

LEDGER = "source.xo_data.control.batches"


def edition(absent_vendors: Collection[str]) -> str:
    return digest(project_version(), code_version(), _engine(), absent_vendors)


def fingerprints(
    wanted: Collection[str], sources: Mapping[str, str], absent_vendors: Collection[str]
) -> dict[str, str]:
    """For the nodes of one database, each after its parents.

    `sources` has a digest of each control table, of all the batches that have passed through each Bronze table, and
    of CORE_DB. What has none counts as changed.
    """
    nodes = manifest()["nodes"]
    found = {
        unique_id: sources.get(f"{source['schema']}.{source['identifier']}", uuid4().hex)
        for unique_id, source in manifest()["sources"].items()
    }
    found |= {at: sources.get(CORE, uuid4().hex) for at, node in nodes.items() if CORE in node["tags"]}
    # A union's parents include the staging of vendors that the client lacks.
    parents = {at: sorted({each for each in inputs_of(nodes[at]) if each in wanted or each in found}) for at in wanted}
    in_order = [at for at in TopologicalSorter(dict(sorted(parents.items()))).static_order() if at in wanted]
    for at in in_order:
        shared = None if is_silver(nodes[at]) else (_engine(), absent_vendors)
        found[at] = digest(node_code()[at], shared, [(parent, found[parent]) for parent in parents[at]])
    return {at: found[at] for at in in_order}


def inputs_of(node: Record) -> list[str]:
    """Its parents, but for two that change with every load though they can change nothing in it."""
    parents: list[str] = node["depends_on"]["nodes"]
    if is_silver(node):
        # It follows from its batches. A setting that reads old rows otherwise starts the workspace over.
        return _bronze_among(parents)
    if LEDGER in parents and node["fqn"][1] == "vendors":
        # A vendor's models concern that vendor's batches alone.
        return [*(parent for parent in parents if parent != LEDGER), *_bronze_of(node["fqn"][2])]
    return parents


@cache
def _bronze_of(vendor: str) -> list[str]:
    own = (node for node in manifest()["nodes"].values() if node["fqn"][1:3] == ["vendors", vendor])
    return [table for node in own if CORE not in node["tags"] for table in _bronze_among(node["depends_on"]["nodes"])]


def _bronze_among(parents: list[str]) -> list[str]:
    return [parent for parent in parents if parent.startswith("source.xo_data.bronze.")]


@cache
def _engine() -> list[str]:
    return [version(library) for library in ("dbt-core", "dbt-duckdb", "dbt-snowflake", "duckdb")]
