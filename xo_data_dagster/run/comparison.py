"""Compares one client's Gold in two warehouses, cell by cell."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import pandas as pd

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.dbt.relations import table_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, QueryResult

# These tell of how and when the data arrived, which differs between two homes.
HISTORIES = ("rpt_restatements",)


@dataclass
class Comparison:
    tables: int = 0
    cells: int = 0
    differences: list[str] = field(default_factory=list)


def compare_gold(expected: Tenant, found: Tenant) -> Comparison:
    with expected.warehouse.snapshot(), found.warehouse.snapshot():
        return _compare(expected, found)


def _compare(expected: Tenant, found: Tenant) -> Comparison:
    comparison = Comparison()
    for model in manifest()["nodes"].values():
        is_gold = model["resource_type"] == "model" and model["schema"] == "gold" and CORE not in model["tags"]
        if not is_gold or model["name"] in HISTORIES:
            continue
        table = table_name(model, expected.code)
        first, second = (
            tenant.warehouse.query(tenant.code, f"select * from gold.{table}") for tenant in (expected, found)
        )
        comparison.tables += 1
        comparison.cells += len(first.rows) * len(first.columns)
        if told := difference(first, second):
            comparison.differences.append(f"{table}: {told}")
    return comparison


def difference(expected: QueryResult, found: QueryResult) -> str | None:
    """The order of rows and columns does not count."""
    first, second = _sorted(expected), _sorted(found)
    if first.shape != second.shape or set(first.columns) != set(second.columns):
        return f"{first.shape} rows and columns against {second.shape}"
    unequal = first.compare(second, result_names=("expected", "found"))
    return None if unequal.empty else f"{len(unequal):,} rows differ\n{unequal.head(3).to_string()}"


def _sorted(result: QueryResult) -> pd.DataFrame:
    frame = pd.DataFrame([list(map(_comparable, row)) for row in result.rows], columns=result.columns, dtype=object)
    columns = sorted(result.columns)
    return frame[columns].sort_values(columns).reset_index(drop=True)


def _comparable(value: Any) -> str:
    """The drivers differ in which numbers they give as integers."""
    is_number = isinstance(value, int | Decimal) and not isinstance(value, bool)
    return f"{Decimal(value).normalize() + 0:f}" if is_number else repr(value)
