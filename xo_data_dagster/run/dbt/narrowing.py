"""dbt's time grows with every node that it knows of, even those that it does not run. So it is told of few."""

from collections.abc import Collection

from xo_data_dagster.run.dbt.relations import is_table
from xo_data_dagster.warehouse.interface import CORE, Record

TO_RUN = "to_run"


def narrow_to(to_run: Collection[str], wanted: Collection[str], project: Record) -> None:
    """Leaves the nodes to run, tagged, and what they read. Views stay, since they put the tables in order."""
    nodes, sources = project["nodes"], project["sources"]
    there = {*wanted, *sources, *(at for at, node in nodes.items() if CORE in node["tags"])}
    known, to_follow = set[str](), set(to_run)
    while to_follow:
        known.add(unique_id := to_follow.pop())
        if node := nodes.get(unique_id):
            parents = node["depends_on"]["nodes"] if unique_id in to_run or not is_table(node) else ()
            node["depends_on"]["nodes"] = [parent for parent in parents if parent in there]
            node["tags"] = [*node["tags"], TO_RUN] if unique_id in to_run else node["tags"]
            to_follow.update(set(node["depends_on"]["nodes"]) - known)
    project["exposures"] = {}
    for kind in ("nodes", "sources"):
        project[kind] = {at: node for at, node in project[kind].items() if at in known}
        # dbt copies a model's columns twice as it builds it, and reads them only for a contract.
        for at, node in project[kind].items():
            if at not in to_run or not node.get("contract", {}).get("enforced"):
                node["columns"] = {}
