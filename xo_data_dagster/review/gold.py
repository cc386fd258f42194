"""Reads rows from a client's Gold, by column name."""

from types import SimpleNamespace

from xo_data_dagster.tenants.tenant import Tenant

Row = SimpleNamespace
# Gold's labels for every channel, inbox or line of business, and for no topic.
ALL = "(All)"
UNTAGGED = "(Untagged)"


def read(tenant: Tenant, sql: str) -> list[Row]:
    return [Row(**record) for record in tenant.warehouse.query(tenant.code, sql).records()]
