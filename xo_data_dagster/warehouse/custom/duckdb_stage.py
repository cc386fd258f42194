"""On DuckDB, models are built in a copy of the client's file, and publishing renames the copy into place."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.custom.duckdb_gold import require_same_gold
from xo_data_dagster.warehouse.custom.interface import (
    CUSTOM,
    RECORD,
    Changes,
    Profile,
    Rows,
    identifier,
    qualified,
)
from xo_data_dagster.warehouse.duckdb_carrying import log_of
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.duckdb_objects import drop, objects_in
from xo_data_dagster.warehouse.duckdb_reading import connect
from xo_data_dagster.warehouse.duckdb_replacing import flush_meanwhile, move_beside, put_in_place
from xo_data_dagster.warehouse.duckdb_workspace import PRIVATE_FOLDER, file_version
from xo_data_dagster.warehouse.interface import QueryResult, database_name
from xo_data_dagster.warehouse.sql import literal, quoted

# dbt would read a path in the profile as Jinja.
PATH_VARIABLE = "XO_DATA_CUSTOM_DATABASE"
RELATIONS = "select lower(table_schema || '.' || table_name) from information_schema.tables"


@dataclass(frozen=True)
class DuckDbCustom:
    warehouse: DuckDbWarehouse
    owner: str

    @property
    def copy(self) -> Path:
        return self.warehouse.building_folder / PRIVATE_FOLDER / self.owner / self.warehouse.path(self.owner).name

    def relations(self) -> set[str]:
        return {name for (name,) in self.warehouse.query(self.owner, RELATIONS).rows}

    def parsing_profile(self) -> Profile:
        options = {
            "autoinstall_known_extensions": False,
            "memory_limit": self.warehouse.memory_limit,
            # Other clients' databases and sources are files in the same home.
            "enable_external_access": False,
        }
        # On two threads, one model can fail over the table that dbt is renaming for another.
        output = {"type": "duckdb", "path": f"{{{{ env_var('{PATH_VARIABLE}') }}}}", "schema": CUSTOM, "threads": 1}
        output |= {"config_options": options, "settings": {"TimeZone": "UTC"}}
        return Profile(output, database_name(self.owner), {PATH_VARIABLE: str(self.copy)})

    @contextmanager
    def stage(self, run_id: str) -> Iterator["DuckDbStage"]:
        shutil.rmtree(self.copy.parent, ignore_errors=True)
        self.copy.parent.mkdir(parents=True)
        try:
            with closing(DuckDbStage(self)) as stage:
                yield stage
        except duckdb.Error as error:
            raise WarehouseError(f"{self.warehouse.address(self.owner)} could not be built: {error}") from error
        finally:
            shutil.rmtree(self.copy.parent, ignore_errors=True)


class DuckDbStage:
    def __init__(self, store: DuckDbCustom) -> None:
        self._store, self._database = store, database_name(store.owner)
        self._published = store.warehouse.path(store.owner)
        self._open_connection: duckdb.DuckDBPyConnection | None = None
        self._copied = _versions(self._published)
        _copy_database(self._published, store.copy)
        self._flushing = flush_meanwhile(store.copy)

    def write_table(self, relation: str, rows: Rows) -> None:
        cells = {f"c{at}": [row[at] for row in rows.rows] for at in range(len(rows.types))}
        columns = ", ".join(
            f"cast({cell} as {type_}) as {identifier(name).lower()}"
            for cell, (name, type_) in zip(cells, rows.types.items(), strict=True)
        )
        self._connection.register("written", pyarrow.table(cells))
        self._connection.execute(
            f"create schema if not exists {relation.partition('.')[0]}; "
            f"create or replace table {qualified(relation).lower()} as select {columns} from written"
        )
        self._connection.unregister("written")

    def hand_to_dbt(self, dropped: Collection[str]) -> Profile:
        self._drop(dropped)
        self.close()
        return self._store.parsing_profile()

    def query(self, sql: str) -> QueryResult:
        cursor = self._connection.execute(sql)
        return QueryResult([column[0] for column in cursor.description], cursor.fetchall())

    def relations(self) -> set[str]:
        return {name for (name,) in self.query(RELATIONS).rows}

    def publish(self, changes: Changes) -> None:
        if changes.writers:
            with self._earlier():
                require_same_gold(self._connection, self._store.owner, changes.writers)
        self._drop([*changes.rejected, *changes.dropped])
        if kept := [relation for relation in changes.rejected if relation not in changes.dropped]:
            with self._earlier():
                self._restore(kept)
        self.write_table(RECORD, changes.record)
        self._connection.execute("checkpoint")
        self.close()
        self._flushing.result()
        published = self._published
        finished = move_beside(self._store.copy, published)
        if _versions(published) != self._copied:
            finished.unlink()
            raise WarehouseError(f"someone wrote to {published} while the models were being built. Run again.")
        if not changes.writers and len(self._copied) == 1:
            # By the file's time, the next run knows that nobody has changed Gold's tables.
            shutil.copystat(published, finished)
        put_in_place(finished, published)

    def close(self) -> None:
        if self._open_connection:
            self._open_connection.close()
            self._open_connection = None

    @property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        if self._open_connection is None:
            self._open_connection = connect(self._store.copy, self._store.warehouse.memory_limit)
        return self._open_connection

    def _drop(self, relations: Collection[str]) -> None:
        if relations:
            present = objects_in(self._connection, self._database)
            drop(self._connection, self._database, [each for each in present if each.relation in relations])

    @contextmanager
    def _earlier(self) -> Iterator[None]:
        """The published file is attached meanwhile."""
        connection = self._connection
        try:
            connection.execute(f"attach {quoted(self._published)} as earlier (read_only)")
        except (duckdb.IOException, duckdb.ResourceInUseException):
            # A shell that has the file open for writing keeps every reader out.
            _copy_database(self._published, copy := self._store.copy.with_name("earlier.duckdb"))
            connection.execute(f"attach {quoted(copy)} as earlier (read_only)")
        yield
        connection.execute("detach earlier")

    def _restore(self, relations: Collection[str]) -> None:
        """From the published file, with their constraints, indexes and comments."""
        connection = self._connection
        for relation in relations:
            name = qualified(relation)
            for definition, comment in self._listed("sql, comment", "duckdb_tables()", "table_name", relation):
                connection.execute(f"{definition}; insert into {name} from earlier.{name}")
                self._comment(f"table {name}", comment)
            for definition, comment in self._listed("sql, comment", "duckdb_views()", "view_name", relation):
                try:
                    connection.execute(definition)
                except (duckdb.BinderException, duckdb.CatalogException):
                    # What it read has changed, so it would give nothing but that error.
                    break
                self._comment(f"view {name}", comment)
            else:
                for (definition,) in self._listed("sql", "duckdb_indexes()", "table_name", relation):
                    connection.execute(definition)
                for column, comment in self._listed("column_name, comment", "duckdb_columns()", "table_name", relation):
                    self._comment(f"column {name}.{identifier(column)}", comment)

    def _listed(self, columns: str, catalogue: str, name: str, relation: str) -> list[tuple[str, ...]]:
        return self._connection.execute(
            f"select {columns} from {catalogue} "
            f"where database_name = 'earlier' and lower(schema_name || '.' || {name}) = {literal(relation)}"
        ).fetchall()

    def _comment(self, subject: str, comment: str | None) -> None:
        if comment:
            self._connection.execute(f"comment on {subject} is {quoted(comment)}")


def _versions(path: Path) -> list[tuple[int, int]]:
    return [file_version(each) for each in (path, log_of(path)) if each.exists()]


def _copy_database(path: Path, to: Path) -> None:
    shutil.copy(path, to)
    if log_of(path).exists():
        shutil.copy(log_of(path), log_of(to))
