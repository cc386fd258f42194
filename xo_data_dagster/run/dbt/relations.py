"""What dbt's nodes are called in a database, and which of its views readers need."""

from collections.abc import Mapping
from typing import Any

from xo_data_dagster.warehouse.interface import Record, Views


def table_name(model: Record, tenant: str) -> str:
    """The same name that dbt gives: fct_contacts becomes fct_wbp_contacts."""
    name: str = model["name"]
    return name.replace("_", f"_{tenant}_", 1) if model["schema"] == "gold" else name


def qualified(model: Record, tenant: str) -> str:
    return f"{model['schema']}.{table_name(model, tenant)}"


def made_by(node: Record, tenant: str) -> set[str]:
    if node["resource_type"] == "test":
        return {f"{node['schema']}.{node['alias']}"} if is_warning(node) else set()
    return {qualified(node, tenant), f"{node['schema']}.{node['name']}"}


def is_view(node: Record) -> bool:
    return bool(node["config"]["materialized"] == "view")


def is_table(node: Record) -> bool:
    return node["config"]["materialized"] in ("table", "incremental")


def is_warning(node: Record) -> bool:
    return bool(node["resource_type"] == "test" and node["config"]["severity"].lower() != "error")


def views_to_publish(nodes: Mapping[str, Record], compiled: Mapping[str, Any], tenant: str) -> Views:
    """Gold's views, and what they read. `compiled` has dbt's node for each model, in the order of building."""
    gold = [unique_id for unique_id in compiled if nodes[unique_id]["schema"] == "gold"]
    read = {parent for unique_id in gold for parent in read_when_queried(nodes, unique_id)}
    views = Views(tables_read={qualified(nodes[parent], tenant) for parent in read if is_table(nodes[parent])})
    for unique_id, built in compiled.items():
        model = nodes[unique_id]
        if is_view(model) and (unique_id in gold or unique_id in read):
            views.queries[qualified(model, tenant)] = built.compiled_code
        # Gold's names without the client's code.
        if unique_id in gold:
            views.queries[f"gold.{model['name']}"] = f"select * from {built.relation_name}"
    return views


def read_when_queried(nodes: Mapping[str, Record], unique_id: str) -> set[str]:
    """The models behind a view, down to the first tables."""
    return set() if is_table(nodes[unique_id]) else read_when_built(nodes, unique_id)


def read_when_built(nodes: Mapping[str, Record], unique_id: str) -> set[str]:
    parents = {parent for parent in nodes[unique_id]["depends_on"]["nodes"] if parent in nodes}
    return parents.union(*(read_when_queried(nodes, parent) for parent in parents))
