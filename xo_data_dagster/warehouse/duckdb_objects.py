"""Everything that a DuckDB database can hold, so that what users made can be carried into the next file."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import duckdb

from xo_data_dagster.warehouse.sql import literal

# Each kind before those that it can depend on. An index goes with its table.
CATALOGUES = (
    ("'view'", "view_name", "view_oid", "duckdb_views() where not internal"),
    ("'table'", "table_name", "table_oid", "duckdb_tables() where true"),
    (
        "if(function_type = 'macro', 'macro', 'macro table')",
        "function_name",
        "function_oid",
        "duckdb_functions() where not internal",
    ),
    ("'sequence'", "sequence_name", "sequence_oid", "duckdb_sequences() where true"),
    ("'type'", "type_name", "type_oid", "duckdb_types() where not internal"),
)


@dataclass(frozen=True)
class Object:
    kind: str
    schema: str
    name: str

    @property
    def relation(self) -> str | None:
        """As the inventory has it. We make nothing but tables and views."""
        return f"{self.schema}.{self.name}".lower() if self.kind in ("table", "view") else None


def objects_in(connection: duckdb.DuckDBPyConnection, database: str) -> list[Object]:
    """In an order in which they can be dropped."""
    return [
        Object(*row)
        for kind, name, number, source in CATALOGUES
        for row in connection.execute(
            f"select {kind}, schema_name, {name} from {source} and database_name = {literal(database)} "
            f"group by all order by max({number}) desc"
        ).fetchall()
    ]


def relations(objects: Iterable[Object]) -> set[str]:
    return {each.relation for each in objects if each.relation}


def schemas_in(connection: duckdb.DuckDBPyConnection, database: str) -> set[str]:
    listed = connection.execute(f"select schema_name from duckdb_schemas() where database_name = {literal(database)}")
    return {name for (name,) in listed.fetchall()}


def copy_database(connection: duckdb.DuckDBPyConnection, source: str, target: str) -> None:
    """DuckDB's own copy leaves out the triggers."""
    connection.execute(f"copy from database {source} to {target}")
    triggers = f"select sql from duckdb_triggers() where database_name = {literal(source)} order by trigger_oid"
    with connection.cursor() as within:
        within.execute(f"use {target}")
        for (definition,) in connection.execute(triggers).fetchall():
            within.execute(definition)


def drop(connection: duckdb.DuckDBPyConnection, database: str, objects: Collection[Object]) -> None:
    for each in objects:
        name = ".".join('"' + part.replace('"', '""') + '"' for part in (database, each.schema, each.name))
        connection.execute(f"drop {each.kind} if exists {name} cascade")
