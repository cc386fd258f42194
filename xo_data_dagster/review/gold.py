"""Reads rows from a client's Gold, by column name."""

from types import SimpleNamespace

from xo_data_dagster.tenants.tenant import Owner

Row = SimpleNamespace
# Gold's labels for every channel, inbox or line of business, and for no topic.
ALL = "(All)"
UNTAGGED = "(Untagged)"


def read(owner: Owner, sql: str) -> list[Row]:
    return [Row(**record) for record in owner.warehouse.query(owner.code, sql).records()]
