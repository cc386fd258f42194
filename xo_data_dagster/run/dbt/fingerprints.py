"""Which nodes a change can reach. A node's fingerprint covers its code and, along dbt's graph, all that it reads."""

from collections.abc import Collection, Mapping
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import version

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.node_code import is_silver, node_code
from xo_data_dagster.run.dbt.project import code_version, project_version
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.interface import CORE, Record

LEDGER = "source.xo_data.control.batches"
# The tag of a small table whose rows often stay as they were when its parents change. Its rows then stand for it.
COMPARED = "compared"
# The tag of a model that reads, of the ledger, only the batches of the rows that its parents give it.
JOINS_OWN_BATCHES = "joins_own_batches"


def edition(absent_vendors: Collection[str]) -> str:
    return digest(project_version(), code_version(), _engine(), absent_vendors)


def fingerprints(
    wanted: Collection[str], sources: Mapping[str, str], absent_vendors: Collection[str], unknown: str
) -> dict[str, str]:
    """For the nodes of one database, each after its parents.

    `sources` has a digest of each control table, of all the batches that have passed through each Bronze table, and
    of CORE_DB, and the rows of each compared table as it was last built. `unknown` stands for any other.
    """
    nodes = manifest()["nodes"]
    found = {
        unique_id: sources.get(f"{source['schema']}.{source['identifier']}", unknown)
        for unique_id, source in manifest()["sources"].items()
    }
    found |= {at: sources.get(CORE, unknown) for at, node in nodes.items() if CORE in node["tags"]}
    # A union's parents include the staging of vendors that the client lacks.
    parents = {at: sorted({each for each in inputs_of(nodes[at]) if each in wanted or each in found}) for at in wanted}
    in_order = [at for at in TopologicalSorter(dict(sorted(parents.items()))).static_order() if at in wanted]
    own = {}
    for at in in_order:
        shared = None if is_silver(nodes[at]) else (_engine(), absent_vendors)
        own[at] = digest(node_code()[at], shared, [(parent, found[parent]) for parent in parents[at]])
        # With its code, since the rows do not show their types.
        found[at] = digest(node_code()[at], sources.get(rows_of(at))) if is_compared(nodes[at]) else own[at]
    return own


def is_compared(node: Record) -> bool:
    return COMPARED in node["tags"] and node["config"]["materialized"] == "table"


def rows_of(unique_id: str) -> str:
    return f"rows of {unique_id}"


def inputs_of(node: Record) -> list[str]:
    """Its parents, but for those that change with every load though they can change nothing in it."""
    parents: list[str] = node["depends_on"]["nodes"]
    if is_silver(node):
        # It follows from its batches. A setting that reads old rows otherwise starts the workspace over.
        return _bronze_among(parents)
    if JOINS_OWN_BATCHES in node["tags"]:
        return [parent for parent in parents if parent != LEDGER]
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
