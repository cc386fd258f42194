"""Every model's SQL for DuckDB, compiled once for each version of the project, so that a trial needs no dbt."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from xo_data_dagster.run.dbt.project import cached


@dataclass(frozen=True)
class Model:
    # With its database and schema.
    relation: str
    sql: str
    parents: list[str]


@cache
def compiled_models() -> Mapping[str, Model]:
    return {name: Model(**model) for name, model in json.loads(cached("compiled.json", _compile)).items()}


@cache
def lineage(name: str) -> frozenset[str]:
    """A model, and all that it is built from."""
    return frozenset([name]).union(*map(lineage, compiled_models()[name].parents))


def _compile() -> bytes:
    # dbt is slow to import, and needed only while the cache is empty.
    from xo_data_dagster.run.dbt.invocation import invoke_offline

    nodes = [result.node for result in invoke_offline(["compile", "--select", "resource_type:model"]).results]
    models = {node.unique_id: node for node in nodes if node.resource_type == "model"}
    compiled = {
        model.name: {
            "relation": model.relation_name,
            "sql": model.compiled_code,
            "parents": [models[parent].name for parent in model.depends_on.nodes if parent in models],
        }
        for model in models.values()
    }
    return json.dumps(compiled).encode()
