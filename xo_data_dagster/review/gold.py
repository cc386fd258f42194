"""Reads rows from a client's Gold, by column name."""

from types import SimpleNamespace

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant

Row = SimpleNamespace
# Gold's labels for every channel, inbox or line of business, and for no topic.
ALL = "(All)"
UNTAGGED = "(Untagged)"


def read(tenant: Tenant, sql: str) -> list[Row]:
    try:
        return [Row(**record) for record in tenant.warehouse.query(tenant.code, sql).records()]
    except WarehouseError as error:
        published = read_published(tenant, tenant.code)
        if published and published.code_version != code_version():
            raise WarehouseError(
                f"{tenant.warehouse.address(tenant.code)} was built by an earlier release. Run the client, or "
                f"`xo-data rebuild --client {tenant.code}`, and try again."
            ) from error
        raise
