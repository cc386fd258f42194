"""What we keep of each model and test that dbt has parsed."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from xo_data_dagster.run.custom.files import as_in_home
from xo_data_dagster.run.custom.project import GOLD
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.interface import CUSTOM, TABLES

OUTSIDE = "source"
HOOKS = ("pre_hook", "post_hook", "sql_header")
OWN_STATEMENTS = re.compile(r"run_query|statement|sql_header|adapter\.|;")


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
    # It runs statements of its own, as a hook does.
    may_write: bool = False
    worksheet: str | None = None
    # The model under which a test is declared.
    tested: str | None = None
    only_warns: bool = False


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def nodes_of(parsed: Any, tenant: Tenant) -> dict[str, Node]:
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
    macros = _macros(parsed, node)
    described = {
        "name": f"{node.name}_v{node.version}" if getattr(node, "version", None) else node.name,
        "path": as_in_home(node.original_file_path),
        "fqn": node.fqn,
        "is_test": is_test,
        "parents": sorted({names.get(at, at) for at in node.depends_on.nodes}),
        "code": digest(said, macros),
        "description": node.description,
        "may_write": any(map(config.get, HOOKS)) or bool(OWN_STATEMENTS.search(" ".join([node.raw_code, *macros]))),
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
