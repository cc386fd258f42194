"""What dbt makes of a client's models: their names, lineage and tests. It is parsed once for each edit."""

import re
from collections.abc import Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from xo_data_dagster.errors import ConfigError
from xo_data_dagster.run.custom.files import as_in_home, folder_of, has_models, keep
from xo_data_dagster.run.custom.nodes import Node, digest, nodes_of
from xo_data_dagster.run.custom.project import GOLD, OUR_MACROS, gold_names, project
from xo_data_dagster.run.custom.set_aside import can_do_without, files_at_fault, names_in, without
from xo_data_dagster.run.dbt.project import project_version
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import TABLES, Profile

LAST_GOOD, LAST_FAILURE = "graph.json", "failure.txt"
# dbt finds one fault in each.
MOST_PARSES = 10
# dbt only warns of these, though each means that some tests do not run.
WARNINGS = ("NoNodeForYamlKey", "NodeNotFoundOrDisabled")


class Graph(BaseModel):
    inputs: str = ""
    # By dbt's id, each after its parents.
    nodes: dict[str, Node] = {}
    warnings: list[str] = []
    # What dbt said of the files that it could not parse, those files, and the nodes that cannot be built without them.
    errors: list[str] = []
    set_aside: list[str] = []
    held: set[str] = set()

    def ancestors(self, unique_id: str) -> set[str]:
        found, waiting = set[str](), [unique_id]
        while waiting:
            if node := self.nodes.get(waiting.pop()):
                waiting += set(node.parents) - found
                found.update(node.parents)
        return found

    def subjects(self, test: Node) -> list[str]:
        """What a test is of: the model that declares it, or else the last of those that it reads."""
        upstream = set[str]().union(*map(self.ancestors, test.parents))
        return [test.tested] if test.tested else [parent for parent in test.parents if parent not in upstream]


def parse(tenant: Tenant, tries_again: bool = True) -> tuple[Graph, dict[str, str]]:
    """With the files that it is of. Raises dbt's error if setting files aside does not get round it.

    Files that failed may parse in another environment, but every load of the graph should not pay to find out.
    """
    if not has_models(tenant.home, tenant.code):
        return Graph(), {}
    profile, folder = custom_store(tenant).parsing_profile(), folder_of(tenant.home, tenant.code)
    files = project(tenant, profile)
    readers = [Path(__file__).with_name(f"{name}.py").read_text("utf-8") for name in ("graph", "nodes", "set_aside")]
    inputs = digest(files, profile.output, project_version(), readers)
    if (graph := last_good(tenant)).inputs != inputs or (graph.errors and tries_again):
        failure = folder / LAST_FAILURE
        if not tries_again and failure.exists() and (told := failure.read_text("utf-8")).startswith(inputs):
            raise ConfigError(told.removeprefix(inputs))
        try:
            graph = _parse_what_parses(tenant, files, profile, graph).model_copy(update={"inputs": inputs})
        except ConfigError as error:
            keep(failure, f"{inputs}{error}".encode())
            raise
        keep(folder / LAST_GOOD, graph.model_dump_json().encode())
    return graph, without(files, graph.set_aside)


def last_good(tenant: Tenant) -> Graph:
    with suppress(OSError, ValidationError):
        return Graph.model_validate_json((folder_of(tenant.home, tenant.code) / LAST_GOOD).read_bytes())
    return Graph()


def _parse_what_parses(tenant: Tenant, files: Mapping[str, str], profile: Profile, last: Graph) -> Graph:
    # dbt is slow to import, and needed only after an edit.
    from xo_data_dagster.run.custom.invocation import invoke

    graph, folder = Graph(), folder_of(tenant.home, tenant.code)

    def on_event(event: Any) -> None:
        if event.info.name in WARNINGS and not graph.errors:
            graph.warnings.append(as_in_home(event.info.msg))

    while True:
        rest = without(files, graph.set_aside)
        try:
            parsed = invoke(["parse"], rest, profile, folder, on_event)
            nodes = _in_order(nodes_of(parsed, tenant))
            break
        except ConfigError as error:
            faulty = files_at_fault(str(error), rest)
            unnamed = "".join(f"\nSee {name}." for name in map(as_in_home, faulty) if name not in str(error))
            graph.errors.append(f"{error}{unnamed}{_advice(tenant, str(error))}")
            if not can_do_without(files, faulty) or len(graph.errors) == MOST_PARSES:
                raise ConfigError("\n".join(graph.errors)) from error
            graph.set_aside += faulty
    return _holding_back(graph, nodes, last, names_in(files, graph.set_aside))


def _holding_back(graph: Graph, nodes: dict[str, Node], last: Graph, names: set[str]) -> Graph:
    """`names` are those that the files which are set aside mention."""
    paths = set(map(as_in_home, graph.set_aside))
    # The UI goes on showing what those files last held.
    earlier = {at: node for at, node in last.nodes.items() if node.path in paths and nodes.get(at, node).path in paths}
    with suppress(ConfigError):
        nodes = _in_order(nodes | earlier)
    graph.nodes = nodes
    for at, node in nodes.items():
        tables = [parent.rpartition(".")[2] for parent in node.parents if parent.startswith(f"{TABLES}.")]
        is_mentioned = not names.isdisjoint([re.sub(r"_v\d+$", "", node.name), node.name, *tables])
        if node.path in paths or is_mentioned or not graph.held.isdisjoint(node.parents):
            graph.held.add(at)
    return graph


def _advice(tenant: Tenant, error: str) -> str:
    if f"source named '{TABLES}." in error:
        return (
            f"\nDeclare it under `{TABLES}` in clients/{tenant.code}.yaml. "
            "A model that is only for another client belongs in that client's folder."
        )
    if any(f"({GOLD}/{name}.sql)" in error for name in gold_names()):
        return "\nThat name is one of Gold's tables. Rename your model."
    if any(repr(name.replace("_", f"_{tenant.code}_", 1)) in error for name in gold_names()):
        return "\n`ref` takes Gold's names without the client's code."
    if as_in_home(OUR_MACROS) in error:
        return "\nModels are always built in CUSTOM. Remove your macro."
    return ""


def _in_order(nodes: Mapping[str, Node]) -> dict[str, Node]:
    try:
        order = list(TopologicalSorter({at: nodes[at].parents for at in sorted(nodes)}).static_order())
    except CycleError as error:
        raise ConfigError(f"Found a cycle: {' --> '.join(nodes[at].path for at in error.args[1])}") from None
    return {at: nodes[at] for at in order if at in nodes}
