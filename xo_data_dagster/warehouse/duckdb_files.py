"""One DuckDB file per database. A build works on a copy, and publishing renames the copy into place."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.liveness import beat, exclusively
from xo_data_dagster.warehouse import duckdb_bronze
from xo_data_dagster.warehouse.interface import CORE, BronzeFile, BronzeTable, QueryResult, Record, database_name

PRIVATE_FOLDER = ".workspace"


def _connect(path: Path | str) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(path, config={"autoinstall_known_extensions": False})
    connection.execute("set TimeZone = 'UTC'; set enable_progress_bar = false")
    return connection


def _query(connection: duckdb.DuckDBPyConnection, sql: str) -> QueryResult:
    cursor = connection.execute(sql)
    if cursor is None:
        raise WarehouseError("There is no statement to run.")
    return QueryResult([column[0] for column in cursor.description], cursor.fetchall())


@dataclass(frozen=True)
class DuckDbWarehouse:
    folder: Path

    def path(self, owner: str) -> Path:
        return self.folder / f"{database_name(owner)}.duckdb"

    def address(self, owner: str) -> str:
        return str(self.path(owner))

    @contextmanager
    def workspace(self, owner: str, on_wait: Callable[[], None]) -> Iterator["DuckDbWorkspace"]:
        private = self.folder / PRIVATE_FOLDER / owner
        with exclusively(private.with_suffix(".lock"), on_wait):
            shutil.rmtree(private, ignore_errors=True)
            try:
                # A new name each time: a killed run's dbt may still be writing under the old one.
                with closing(DuckDbWorkspace(self, owner, private / uuid.uuid4().hex[:8])) as workspace:
                    yield workspace
            finally:
                shutil.rmtree(private, ignore_errors=True)

    def exists(self, owner: str) -> bool:
        return self.path(owner).exists()

    def query(self, owner: str, sql: str) -> QueryResult:
        path, name = self.path(owner), database_name(owner)
        if not path.exists():
            raise WarehouseError(f"{path} does not exist yet. Build it with `xo-data run`.")
        quoted_path = str(path).replace("'", "''")
        try:
            # Attached, not opened: DuckDB would answer from a replaced file that this process opened earlier.
            with _connect(":memory:") as connection:
                connection.execute(f"attach '{quoted_path}' as {name} (read_only); use {name}")
                connection.execute("set enable_external_access = false; set lock_configuration = true")
                return _query(connection, sql)
        except duckdb.Error as error:
            raise WarehouseError(str(error)) from error


class DuckDbWorkspace:
    def __init__(self, warehouse: DuckDbWarehouse, owner: str, folder: Path) -> None:
        self._warehouse = warehouse
        self._owner = owner
        self._published = warehouse.path(owner)
        # The same file name, because DuckDB names a database after its file.
        self._path = folder / self._published.name
        self._open_connection: duckdb.DuckDBPyConnection | None = None
        folder.mkdir(parents=True)
        if self._published.exists():
            shutil.copy(self._published, self._path)

    def query(self, sql: str) -> QueryResult:
        return _query(self._connection, sql)

    def has_table(self, schema: str, table: str) -> bool:
        sql = "select 1 from information_schema.tables where table_schema = ? and table_name = ?"
        return self._connection.execute(sql, [schema, table]).fetchone() is not None

    def write_table(self, schema: str, table: str, types: Mapping[str, str], rows: Sequence[Record]) -> None:
        columns = ", ".join(f"cast(unnest(${name}) as {type_}) as {name}" for name, type_ in types.items())
        self._connection.execute(f"create schema if not exists {schema}")
        self._connection.execute(
            f"create or replace table {schema}.{table} as select {columns}",
            {name: [row[name] for row in rows] for name in types},
        )

    def load_bronze(self, table: BronzeTable, files: Sequence[BronzeFile]) -> int:
        self._connection.begin()
        duckdb_bronze.create(self._connection, table)
        for file in files:
            duckdb_bronze.insert(self._connection, table, file)
            beat()
        self._connection.commit()
        return int(self.query(f"select count(*) from bronze.{table.name}").rows[0][0])

    def start_over(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)

    def hand_to_dbt(self) -> dict[str, str]:
        self.close()
        # Its own copy of the roster, so that neither a reader nor a refresh of CORE_DB can get in the way.
        if self._owner != CORE:
            shutil.copy(self._warehouse.path(CORE), self._path.parent)
        return {"client": self._owner, "workspace": self._path.parent.relative_to(self._warehouse.folder).as_posix()}

    def publish(self) -> None:
        self._connection.execute("checkpoint")
        self.close()
        with self._path.open("rb") as built:
            os.fsync(built.fileno())
        # A log left by a shell that wrote to the old file must not be replayed into the new one.
        self._published.with_name(f"{self._published.name}.wal").unlink(missing_ok=True)
        self._path.replace(self._published)

    def close(self) -> None:
        if self._open_connection:
            self._open_connection.close()
            self._open_connection = None

    @property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        if self._open_connection is None:
            try:
                self._open_connection = _connect(self._path)
            except duckdb.Error as error:
                raise WarehouseError(
                    f"{self._published} cannot be opened ({error}). Delete it; the next run rebuilds it from landing."
                ) from error
        return self._open_connection
