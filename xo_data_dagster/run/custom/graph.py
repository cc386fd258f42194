"""What dbt makes of a client's models: their names, lineage and tests. It is parsed once for each edit."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from xo_data_dagster.errors import ConfigError
from xo_data_dagster.run.custom.files import as_in_home, folder_of, has_models, keep
from xo_data_dagster.run.custom.project import GOLD, gold_names, project
from xo_data_dagster.run.dbt.project import project_version
from xo_data_dagster.tenants.custom import custom_store
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import CUSTOM, TABLES

LAST_GOOD, LAST_FAILURE = "graph.json", "failure.txt"
OUTSIDE = "source"
# dbt only warns of these, though each means that some tests do not run.
WARNINGS = ("NoNodeForYamlKey", "NodeNotFoundOrDisabled")


class Node(BaseModel):
    name: str
    path: str
    fqn: list[str]
    is_test: bool
    # dbt's id of each, or else gold.NAME, tables.NAME or, for what others load, source.SOURCE.NAME.
    parents: list[str]
    # A digest of all that its own files say, with the macros that it calls.
    code: str
    description: str = ""
    columns: dict[str, str] = {}
    # None for a test or an ephemeral model.
    relation: str | None = None
    is_view: bool = False
    has_hooks: bool = False
    worksheet: str | None = None
    # The model under which a test is declared.
    tested: str | None = None
    only_warns: bool = False


class Graph(BaseModel):
    inputs: str = ""
    # By dbt's id, each after its parents.
    nodes: dict[str, Node] = {}
    warnings: list[str] = []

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
    """With the files that it is of. Raises dbt's error if they cannot be parsed.

    Files that failed may parse in another environment, but every load of the graph should not pay to find out.
    """
    if not has_models(tenant.home, tenant.code):
        return Graph(), {}
    profile, folder = custom_store(tenant).parsing_profile(), folder_of(tenant.home, tenant.code)
    files = project(tenant, profile)
    inputs = digest(files, profile.output, project_version(), Path(__file__).read_text("utf-8"))
    if (last := last_good(tenant)).inputs == inputs:
        return last, files
    failure = folder / LAST_FAILURE
    if not tries_again and failure.exists() and (told := failure.read_text("utf-8")).startswith(inputs):
        raise ConfigError(told.removeprefix(inputs))
    # dbt is slow to import, and needed only after an edit.
    from xo_data_dagster.run.custom.invocation import invoke

    warnings: list[str] = []

    def on_event(event: Any) -> None:
        if event.info.name in WARNINGS:
            warnings.append(as_in_home(event.info.msg))

    try:
        parsed = invoke(["parse"], files, profile, folder, on_event)
    except ConfigError as error:
        keep(failure, f"{inputs}{error}".encode())
        raise ConfigError(f"{error}{_advice(tenant, str(error))}") from error
    graph = Graph(inputs=inputs, nodes=_in_order(_nodes(parsed, tenant)), warnings=warnings)
    keep(folder / LAST_GOOD, graph.model_dump_json().encode())
    return graph, files


def last_good(tenant: Tenant) -> Graph:
    with suppress(OSError, ValidationError):
        return Graph.model_validate_json((folder_of(tenant.home, tenant.code) / LAST_GOOD).read_bytes())
    return Graph()


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def _advice(tenant: Tenant, error: str) -> str:
    if f"source named '{TABLES}." in error:
        return (
            f"\nDeclare it under `{TABLES}` in clients/{tenant.code}.yaml. "
            "A model that is only for another client belongs in that client's folder."
        )
    if any(f"({GOLD}/{name}.sql)" in error for name in gold_names()):
        return "\nThat name is one of Gold's tables. Rename your model."
    return ""


def _nodes(parsed: Any, tenant: Tenant) -> dict[str, Node]:
    assert tenant.client is not None
    names = {at: f"{GOLD}.{node.name}" for at, node in parsed.nodes.items() if _is_golds(node)}
    for at, source in parsed.sources.items():
        is_table = source.schema.lower() == TABLES and source.identifier.lower() in tenant.client.tables
        outside = f"{OUTSIDE}.{source.source_name}.{source.name}"
        names[at] = f"{TABLES}.{source.identifier.lower()}" if is_table else outside
    return {
        at: _node(node, parsed, names)
        for at, node in parsed.nodes.items()
        if at not in names and node.resource_type in ("model", "test")
    }


def _is_golds(node: Any) -> bool:
    return bool(node.original_file_path.startswith(f"{GOLD}/"))


def _node(node: Any, parsed: Any, names: Mapping[str, str]) -> Node:
    is_test, config = node.resource_type == "test", node.config
    said = [
        node.raw_code,
        node.alias,
        node.description,
        config.to_dict(),
        [column.to_dict() for column in node.columns.values()],
        [getattr(node, name, None) for name in ("test_metadata", "constraints")],
        [unit.checksum for unit in parsed.unit_tests.values() if node.unique_id in unit.depends_on.nodes],
        [parsed.sources[at].relation_name for at in node.depends_on.nodes if at in parsed.sources],
    ]
    described = {
        "name": f"{node.name}_v{node.version}" if getattr(node, "version", None) else node.name,
        "path": as_in_home(node.original_file_path),
        "fqn": node.fqn,
        "is_test": is_test,
        "parents": sorted({names.get(at, at) for at in node.depends_on.nodes}),
        "code": digest(said, _macros(parsed, node)),
        "description": node.description,
    }
    if is_test:
        tested = getattr(node, "attached_node", None)
        return Node(**described, tested=names.get(tested or "", tested), only_warns=config.severity.lower() == "warn")
    worksheet = config.meta.get("worksheet")
    return Node(
        **described,
        columns={column.name: column.description for column in node.columns.values()},
        relation=None if node.is_ephemeral else f"{CUSTOM}.{node.alias}".lower(),
        is_view=config.materialized == "view",
        has_hooks=bool(config.pre_hook or config.post_hook),
        worksheet=node.name if worksheet is True else str(worksheet) if worksheet else None,
    )


def _macros(parsed: Any, node: Any) -> list[str]:
    """The text of the user's own that it may call. dbt does not see a call made only at run time, so names decide."""
    own = {macro.name: macro.macro_sql for macro in parsed.macros.values() if macro.package_name == CUSTOM}
    called = [parsed.macros[at].name for at in node.depends_on.macros if at in parsed.macros]
    text, found = " ".join([node.raw_code, str(node.config.to_dict()), *called]), set[str]()
    # dbt itself calls materializations, and those with an adapter's prefix.
    while more := {name for name in own if name in text or "__" in name or name.startswith("materialization_")} - found:
        found |= more
        text = " ".join(own[name] for name in more)
    return [own[name] for name in sorted(found)]


def _in_order(nodes: Mapping[str, Node]) -> dict[str, Node]:
    try:
        order = list(TopologicalSorter({at: nodes[at].parents for at in sorted(nodes)}).static_order())
    except CycleError as error:
        raise ConfigError(f"Found a cycle: {' --> '.join(nodes[at].path for at in error.args[1])}") from None
    return {at: nodes[at] for at in order if at in nodes}
