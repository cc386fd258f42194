"""One DuckDB file per database. A build works on a copy, and publishing renames the copy into place."""

import glob
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.warehouse import bronze
from xo_data_dagster.warehouse.interface import (
    CORE,
    BronzeFile,
    BronzeTable,
    DbtTarget,
    QueryResult,
    Record,
    Views,
    database_name,
)
from xo_data_dagster.warehouse.time_formats import duckdb_iso

PRIVATE_FOLDER = ".workspace"


def _connect(path: Path | str, memory_limit: str) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(path, config={"autoinstall_known_extensions": False, "memory_limit": memory_limit})
    connection.execute("set TimeZone = 'UTC'; set enable_progress_bar = false")
    return connection


def _query(connection: duckdb.DuckDBPyConnection, sql: str) -> QueryResult:
    cursor = connection.execute(sql)
    if cursor is None:
        raise WarehouseError("There is no statement to run.")
    return QueryResult([column[0] for column in cursor.description], cursor.fetchall())


def _quoted(path: Path | str) -> str:
    return "'" + str(path).replace("'", "''") + "'"


@contextmanager
def _attached(connection: duckdb.DuckDBPyConnection, path: Path, name: str) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            connection.execute(f"attach {_quoted(path)} as {name} (read_only)")
        except (duckdb.IOException, duckdb.ResourceInUseException):
            # A shell that has the file open for writing keeps every reader out.
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="xo-data-"))
            connection.execute(f"attach {_quoted(shutil.copy(path, folder))} as {name} (read_only)")
        yield


@dataclass(frozen=True)
class DuckDbWarehouse:
    folder: Path
    memory_limit: str

    def path(self, owner: str) -> Path:
        return self.folder / f"{database_name(owner)}.duckdb"

    def address(self, owner: str) -> str:
        return str(self.path(owner))

    @contextmanager
    def workspace(self, owner: str, run_id: str) -> Iterator["DuckDbWorkspace"]:
        private = self.folder / PRIVATE_FOLDER / owner
        shutil.rmtree(private, ignore_errors=True)
        try:
            with closing(DuckDbWorkspace(self, owner, private)) as workspace:
                yield workspace
        except duckdb.Error as error:
            raise WarehouseError(f"{self.path(owner)} could not be built: {error}") from error
        finally:
            shutil.rmtree(private, ignore_errors=True)

    def exists(self, owner: str) -> bool:
        return self.path(owner).exists()

    def query(self, owner: str, sql: str) -> QueryResult:
        path, name = self.path(owner), database_name(owner)
        if not path.exists():
            raise WarehouseError(f"{path} does not exist yet. Build it with `xo-data run`.")
        try:
            # Attached, not opened: DuckDB would answer from a replaced file that this process opened earlier.
            with _connect(":memory:", self.memory_limit) as connection, _attached(connection, path, name):
                connection.execute(f"use {name}; set enable_external_access = false; set lock_configuration = true")
                return _query(connection, sql)
        except duckdb.Error as error:
            raise WarehouseError(str(error)) from error

    def check_access(self, owner: str) -> str:
        self.folder.mkdir(exist_ok=True)
        with tempfile.TemporaryFile(dir=self.folder):
            return f"{self.folder} can be written"


class DuckDbWorkspace:
    def __init__(self, warehouse: DuckDbWarehouse, owner: str, folder: Path) -> None:
        self._warehouse = warehouse
        self._owner = owner
        self._published = warehouse.path(owner)
        # The same file name, because DuckDB names a database after its file.
        self._path = folder / self._published.name
        self._open_connection: duckdb.DuckDBPyConnection | None = None
        self._is_prepared = False
        folder.mkdir(parents=True)

    def query(self, sql: str) -> QueryResult:
        return _query(self._connection, sql)

    def write_table(self, schema: str, table: str, types: Mapping[str, str], rows: Sequence[Record]) -> None:
        columns = ", ".join(f"cast({name} as {type_}) as {name}" for name, type_ in types.items())
        self._connection.register("written", pyarrow.table({name: [row[name] for row in rows] for name in types}))
        self._connection.execute(
            f"create schema if not exists {schema}; "
            f"create or replace table {schema}.{table} as select {columns} from written"
        )
        self._connection.unregister("written")

    def copy_published(self, table: str, into: str) -> None:
        with _attached(self._connection, self._published, "published"):
            listed = "select schema_name || '.' || table_name from duckdb_tables() where database_name = 'published'"
            if (table,) in self.query(listed).rows:
                self._connection.execute(f"create or replace table {into} as from published.{table}")
            self._connection.execute("detach published")

    def load_bronze(self, table: BronzeTable, files: Sequence[BronzeFile]) -> int:
        bronze.create(self, table)
        for group in bronze.alike(files):
            with ExitStack() as opened:
                by_path = {str(opened.enter_context(file.open())): file for file in group}
                # DuckDB would read brackets in a folder's name as a pattern.
                paths = ", ".join(_quoted(glob.escape(path)) for path in by_path)
                types = ", ".join(f"c{at}: 'varchar'" for at in range(group[0].shape.width))
                rows = f"""read_csv(
                    [{paths}], columns = {{source_row: 'varchar', {types}}}, filename = 'landed_file', header = true,
                    auto_detect = false, compression = 'gzip', delim = ',', quote = '"', escape = '"',
                    new_line = '\\r\\n', hive_partitioning = false
                )"""
                bronze.insert(self, table, by_path, rows, duckdb_iso)
            note_progress()
        return bronze.count(self, table)

    def views(self) -> set[str]:
        listed = self.query("select schema_name || '.' || view_name from duckdb_views() where not internal")
        return {name for (name,) in listed.rows}

    def start_over(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)
        self._is_prepared = True

    def hand_to_dbt(self, roster_names: Sequence[str]) -> DbtTarget:
        self.close()
        # Its own copy of the roster, so that neither a reader nor a refresh of CORE_DB can get in the way.
        if self._owner != CORE:
            shutil.copy(self._warehouse.path(CORE), self._path.parent)
        return DbtTarget(
            "duckdb_core" if self._owner == CORE else "duckdb",
            naming={"client": self._owner},
            connection={"workspace": f"{PRIVATE_FOLDER}/{self._owner}", "memory_limit": self._warehouse.memory_limit},
            environment={"XO_DATA_HOME": str(self._warehouse.folder.parent)},
        )

    def publish(self, views: Views) -> None:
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
        if not self._is_prepared and self._published.exists():
            shutil.copy(self._published, self._path)
        self._is_prepared = True
        if self._open_connection is None:
            self._open_connection = _connect(self._path, self._warehouse.memory_limit)
        return self._open_connection
