"""A digest of the code behind each dbt node: its SQL, its settings and its macros. No description counts."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from xo_data_dagster.run.dbt.manifest import DbtManifest, manifest
from xo_data_dagster.run.dbt.project import PACKAGE, cached
from xo_data_dagster.warehouse.contents import digest
from xo_data_dagster.warehouse.interface import Record

CALL = re.compile(r"(\w+)\s*\(")
WORDING = ("meta", "docs", "description")
# With each batch's own reading, in the ledger, these decide what Bronze hands to Silver.
LOADING_CODE = ("landing/last_seen", "warehouse/bronze", "warehouse/time_formats", "run/load/bronze_plan")


@cache
def node_code() -> Mapping[str, str]:
    digests: dict[str, str] = json.loads(cached("node-code.json", lambda: json.dumps(code_of(manifest())).encode()))
    return digests


@cache
def silver_code() -> str:
    """Changes with the code that shapes Silver, and with no other."""
    silver = sorted((at, node_code()[at]) for at, node in manifest()["nodes"].items() if is_silver(node))
    return digest(silver, [(PACKAGE / f"{name}.py").read_bytes() for name in LOADING_CODE])


def is_silver(node: Record) -> bool:
    return bool(node["config"]["materialized"] == "incremental")


def code_of(project: DbtManifest) -> dict[str, str]:
    ours, dbts = defaultdict(list), set()
    for unique_id, macro in sorted(project["macros"].items()):
        if macro["package_name"] == project["metadata"]["project_name"]:
            ours[_called(unique_id)].append(macro["macro_sql"])
        else:
            dbts.add(_called(unique_id))
    # dbt itself calls these, for any node.
    overrides = [name for name in ours if name in dbts and not name.startswith("materialization_")]
    calls = {name: set(CALL.findall("".join(variants))) for name, variants in ours.items()}

    def used(names: Iterable[str]) -> list[list[str]]:
        found, new = set[str](), set(names)
        while new := (new & calls.keys()) - found:
            found |= new
            new = {callee for name in new for callee in calls[name]}
        return [ours[name] for name in sorted(found)]

    digests = {}
    for unique_id, node in project["nodes"].items():
        settings = {name: value for name, value in node["config"].items() if name not in WORDING}
        columns = [(name, column["data_type"], column["constraints"]) for name, column in node["columns"].items()]
        contract = columns if (node.get("contract") or {}).get("enforced") else None
        own = json.dumps([node["raw_code"], settings, contract, node.get("test_metadata")], sort_keys=True)
        builders = [name for name in ours if name.startswith(f"materialization_{settings['materialized']}_")]
        # dbt's own list has only the calls that it made while parsing.
        called = [*CALL.findall(own), *map(_called, node["depends_on"]["macros"])]
        digests[unique_id] = digest(own, used([*overrides, *builders, *called]))
    return digests


def _called(macro_id: str) -> str:
    """A macro's variants for each warehouse go by one name."""
    return macro_id.rpartition(".")[2].rpartition("__")[2]
