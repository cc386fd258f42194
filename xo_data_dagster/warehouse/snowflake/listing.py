"""What databases hold, in one statement however many are asked about."""

from collections.abc import Collection

from xo_data_dagster.warehouse.snowflake.names import PUBLISHED_SCHEMAS
from xo_data_dagster.warehouse.snowflake.session import Session

KINDS = {"BASE TABLE": "table", "VIEW": "view"}
# From a name, in lower case and with its schema, to `table` or `view`.
Listing = dict[str, str]


def list_relations(session: Session, *databases: str, schemas: Collection[str] = PUBLISHED_SCHEMAS) -> list[Listing]:
    queries = (
        f"select {at}, table_schema, table_name, table_type from {database}.information_schema.tables "
        f"where table_catalog = '{database}'"
        for at, database in enumerate(databases)
    )
    listings: list[Listing] = [{} for _ in databases]
    for at, schema, name, kind in sorted(session.run(" union all ".join(queries)).rows):
        if schema.lower() in schemas and kind in KINDS:
            listings[int(at)][f"{schema}.{name}".lower()] = KINDS[kind]
    return listings


def tables_in(listing: Listing) -> list[str]:
    return [name for name, kind in listing.items() if kind == "table"]
