"""Joins a client's warehouse to the place where its own models are built."""

from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.custom.duckdb_stage import DuckDbCustom
from xo_data_dagster.warehouse.custom.interface import CustomStore
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse


def custom_store(tenant: Tenant) -> CustomStore:
    if isinstance(tenant.warehouse, DuckDbWarehouse):
        return DuckDbCustom(tenant.warehouse, tenant.code)
    # Slow to import.
    from xo_data_dagster.warehouse.custom.snowflake_stage import SnowflakeCustom
    from xo_data_dagster.warehouse.snowflake.warehouse import SnowflakeWarehouse

    assert isinstance(tenant.warehouse, SnowflakeWarehouse)
    return SnowflakeCustom(tenant.warehouse, tenant.code)
