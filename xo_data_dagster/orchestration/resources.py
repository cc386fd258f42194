"""Landing and the warehouse, as the resources that a refresh is given. platform.yaml alone says where they are."""

import dagster as dg

from xo_data_dagster.config.home import Home
from xo_data_dagster.tenants.tenant import store_of, warehouse_of


def resources(home: Home) -> dict[str, dg.ResourceDefinition]:
    s3, snowflake = home.platform.landing, home.platform.warehouse
    landing = f"S3, at `s3://{s3.bucket}/{s3.folder}`" if s3 else "The home's `landing` folder"
    warehouse = (
        f"Snowflake, account `{snowflake.account}`, on the virtual warehouse `{snowflake.compute}`"
        if snowflake
        else "DuckDB, in the home's `warehouse` folder"
    )
    return {
        "landing": dg.ResourceDefinition(
            lambda _: store_of(home), description=f"{landing}: every batch that was read."
        ),
        "warehouse": dg.ResourceDefinition(
            lambda _: warehouse_of(home), description=f"{warehouse}: a database for each client, and the roster's."
        ),
    }
