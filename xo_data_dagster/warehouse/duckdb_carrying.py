"""Brings what users made in the published file into the one that replaces it."""

import shutil
from pathlib import Path

import duckdb

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.duckdb_objects import copy_database, drop, objects_in, relations, schemas_in
from xo_data_dagster.warehouse.interface import QueryResult, database_name
from xo_data_dagster.warehouse.inventory import read_inventory, require_free
from xo_data_dagster.warehouse.sql import quoted

EARLIER = "earlier"


def log_of(path: Path) -> Path:
    """Where a shell's changes are until it closes the file."""
    return path.with_name(f"{path.name}.wal")


def made_by_us(connection: duckdb.DuckDBPyConnection, database: str, owner: str, built: set[str]) -> set[str]:
    def run(sql: str) -> QueryResult:
        return QueryResult([], connection.execute(sql).fetchall())

    return read_inventory(run, database, owner, relations(objects_in(connection, database)), built)


def carry_over(connection: duckdb.DuckDBPyConnection, owner: str, published: Path, scratch: Path) -> bool:
    """The connection's database holds only what we built. False if the published file is too damaged to be listed."""
    database = database_name(owner)
    built, copy = relations(objects_in(connection, database)), scratch / f"{EARLIER}.duckdb"
    shutil.copyfile(published, copy)
    if log_of(published).exists():
        shutil.copyfile(log_of(published), log_of(copy))
    try:
        connection.execute(f"attach {quoted(copy)} as {EARLIER}")
        present, ours = objects_in(connection, EARLIER), made_by_us(connection, EARLIER, owner, built)
    except duckdb.Error:
        return False
    require_free(str(published), built, relations(present) - ours)
    has_others = any(each.relation not in ours for each in present)
    if has_others or schemas_in(connection, EARLIER) - schemas_in(connection, database):
        try:
            # DuckDB copies a whole database with its keys, indexes and comments, but cannot be asked for a part.
            drop(connection, EARLIER, [each for each in present if each.relation in ours])
            copy_database(connection, EARLIER, database)
        except duckdb.Error as error:
            raise WarehouseError(
                f"{published} holds tables that no run made, and they could not be kept ({error}). Nothing was "
                "published. To do without them, move that file away and run again."
            ) from error
    connection.execute(f"detach {EARLIER}")
    return True
