"""dagster-dbt's reading of the project, for CORE_DB or for a placeholder client."""

from collections.abc import Iterator, Mapping
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, dbt_assets

from xo_data_dagster.run.dbt.manifest import DEVELOPMENT_TAG, manifest
from xo_data_dagster.run.dbt.relations import table_name
from xo_data_dagster.warehouse.interface import CORE

CONTROL_SOURCE = "control"
UNIQUE_ID = "dagster_dbt/unique_id"


class TenantTranslator(DagsterDbtTranslator):
    """Names the shared models for one owner: {code}/{layer}/{table}."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self._code = code

    def get_asset_key(self, dbt_resource_props: Mapping[str, Any]) -> dg.AssetKey:
        node = dict(dbt_resource_props)
        code = CORE if CORE in node["tags"] else self._code
        return dg.AssetKey([code, node["schema"], table_name(node, code)])


def translate(code: str) -> str:
    """The arguments of each model's spec and each check's, by dbt's id, in Dagster's JSON."""

    @dbt_assets(
        dagster_dbt_translator=TenantTranslator(code),
        manifest=manifest(),
        select=f"tag:{CORE}" if code == CORE else "fqn:*",
        exclude=f"tag:{DEVELOPMENT_TAG}" + ("" if code == CORE else f" tag:{CORE}"),
    )
    def project() -> Iterator[Any]:
        """Never run: only its specs are used."""
        yield from ()

    return dg.serialize_value(
        {
            "models": {spec.metadata[UNIQUE_ID]: _model(spec) for spec in project.specs},
            "checks": {(spec.metadata or {})[UNIQUE_ID]: _check(spec) for spec in project.check_specs},
        }
    )


def _model(spec: dg.AssetSpec) -> dict[str, Any]:
    return {
        "key": spec.key,
        # Settings and the ledger reach most models, and would only tangle the lineage.
        "deps": [dep.asset_key for dep in spec.deps if dep.asset_key.path[1] != CONTROL_SOURCE],
        "description": manifest()["nodes"][spec.metadata[UNIQUE_ID]]["description"],
        "code_version": spec.code_version,
        "tags": dict(spec.tags),
        "metadata": {
            name: spec.metadata[name] for name in (UNIQUE_ID, "dagster/column_schema") if name in spec.metadata
        },
    }


def _check(spec: dg.AssetCheckSpec) -> dict[str, Any]:
    return {
        "name": spec.name,
        "asset": spec.asset_key,
        "description": _describe(manifest()["nodes"][(spec.metadata or {})[UNIQUE_ID]]),
        "blocking": spec.blocking,
    }


def _describe(test: Mapping[str, Any]) -> str:
    generic = test.get("test_metadata") or {}
    if generic.get("name") == "unique_grain":
        columns, nullable = (", ".join(generic["kwargs"].get(name, ())) for name in ("columns", "nullable"))
        blanks = f"Only {nullable} may be blank." if nullable else "No part of that key is blank."
        return f"No two rows have the same {columns}. {blanks}"
    if generic.get("name") == "holds_all_of_bronze":
        return "Silver has every row that the last load put in Bronze."
    return str(test["description"])
