"""A private copy of a DuckDB database, in which a run builds. Publishing renames the copy into place."""

import glob
import os
import shutil
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

import duckdb
import pyarrow

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.warehouse import bronze, contents
from xo_data_dagster.warehouse.contents import Contents
from xo_data_dagster.warehouse.duckdb_carrying import carry_over, log_of, made_by_us
from xo_data_dagster.warehouse.duckdb_compacting import compacted
from xo_data_dagster.warehouse.duckdb_objects import drop, objects_in, relations
from xo_data_dagster.warehouse.duckdb_reading import attached, connect, fetch
from xo_data_dagster.warehouse.duckdb_replacing import flush_meanwhile, move_beside, put_in_place
from xo_data_dagster.warehouse.duckdb_stand_ins import StandIns
from xo_data_dagster.warehouse.interface import (
    BUILT_SCHEMAS,
    CORE,
    BronzeFile,
    BronzeTable,
    DbtTarget,
    QueryResult,
    Record,
    Views,
    database_name,
)
from xo_data_dagster.warehouse.inventory import INVENTORY, inventory_query, require_free
from xo_data_dagster.warehouse.sql import quoted
from xo_data_dagster.warehouse.time_formats import duckdb_iso

PRIVATE_FOLDER = ".workspace"
DAMAGED = ".damaged"
# The time that publishing gave the file. If it has another, someone may have changed a table, so none is kept.
SEALED_AT = "sealed_at"
# From this size on, dbt says how ids are to be compressed.
LARGE_BYTES = 100_000_000


def file_version(path: Path) -> tuple[int, int]:
    found = path.stat()
    return found.st_mtime_ns, found.st_size


class DuckDbWorkspace:
    def __init__(self, owner: str, published: Path, folder: Path, memory_limit: str) -> None:
        self._owner, self._published, self._memory_limit = owner, published, memory_limit
        # The same file name, because DuckDB names a database after its file.
        self._path = folder / self._published.name
        self._open_connection: duckdb.DuckDBPyConnection | None = None
        self._is_prepared = False
        # The published file as it was when this began as its copy, and the tables and views in it that are not ours.
        self._copied: tuple[int, int] | None = None
        self._others: set[str] = set()
        self._contents = Contents()
        self._stand_ins = StandIns()
        self._flushing: Future[None] | None = None
        folder.mkdir(parents=True)

    @property
    def contents(self) -> Contents:
        self._prepare()
        return self._contents

    def query(self, sql: str) -> QueryResult:
        return fetch(self._connection, sql)

    def write_table(self, schema: str, table: str, types: Mapping[str, str], rows: Sequence[Record]) -> None:
        if not self.contents.note_rows(f"{schema}.{table}", types, rows):
            return
        self._run(self._stand_ins.remove(f"{schema}.{table}"))
        create = f"create schema if not exists {schema}; create or replace table {schema}.{table}"
        # Most of a run's tables are empty, and this takes a quarter of the time.
        if not rows:
            self._connection.execute(f"{create} ({', '.join(f'{name} {type_}' for name, type_ in types.items())})")
            return
        columns = ", ".join(f"cast({name} as {type_}) as {name}" for name, type_ in types.items())
        self._connection.register("written", pyarrow.table({name: [row[name] for row in rows] for name in types}))
        self._connection.execute(f"{create} as select {columns} from written")
        self._connection.unregister("written")

    def copy_published(self, table: str, into: str) -> None:
        self.contents.forget(into)
        if table in self.contents.unchanged:
            self._connection.execute(self._stand_ins.show(table, into))
            return
        with attached(self._connection, self._published, "published"):
            if table in self._tables_in("published"):
                self._connection.execute(f"create or replace table {into} as from published.{table}")
            self._connection.execute("detach published")

    def load_bronze(self, table: BronzeTable, files: Sequence[BronzeFile]) -> int:
        bronze.create(self, table)
        for group in bronze.alike(files):
            with ExitStack() as opened:
                by_path = {str(opened.enter_context(file.open())): file for file in group}
                # DuckDB would read brackets in a folder's name as a pattern.
                paths = ", ".join(quoted(glob.escape(path)) for path in by_path)
                types = ", ".join(f"c{at}: 'varchar'" for at in range(group[0].shape.width))
                rows = f"""read_csv(
                    [{paths}], columns = {{source_row: 'varchar', {types}}}, filename = 'landed_file', header = true,
                    auto_detect = false, compression = 'gzip', delim = ',', quote = '"', escape = '"',
                    new_line = '\\r\\n', hive_partitioning = false
                )"""
                bronze.insert(self, table, by_path, rows, duckdb_iso)
            note_progress()
        return bronze.count(self, table)

    def make_room(self, names: Collection[str]) -> None:
        database = database_name(self._owner)
        present = [each for each in objects_in(self._connection, database) if each.schema in BUILT_SCHEMAS]
        require_free(str(self._published), names, self._others)
        drop(
            self._connection, database, [each for each in present if each.relation not in {*names, *self._others, None}]
        )

    def start_over(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)
        self._is_prepared, self._copied, self._others = True, None, set()
        self._contents = Contents()

    def let_go(self, names: Collection[str]) -> None:
        self._run(self._stand_ins.step_aside(names))
        # They go first, so that their successors take their place in the file.
        tables = self._tables_in(database_name(self._owner)).intersection(names)
        self._run([f"drop table {table}" for table in tables if not table.startswith("silver.")])
        self.close()

    def let_go_of_rows(self, table: str, condition: str) -> None:
        """dbt is about to replace these rows, and keep the others."""
        self._run(self._stand_ins.set_rows_aside(table, condition))

    def query_checks(self, queries: Mapping[str, str]) -> Iterator[QueryResult]:
        for table, sql in queries.items():
            self._connection.execute(f"create schema if not exists checks; create or replace table {table} as {sql}")
            yield self.query(f"from {table}")

    def dbt_target(self, roster_cells: Mapping[str, str]) -> DbtTarget:
        # Its own copy of the roster, so that neither a reader nor a refresh of CORE_DB can get in the way.
        if self._owner != CORE:
            shutil.copy(self._published.with_stem(database_name(CORE)), self._path.parent)
        return DbtTarget(
            "duckdb_core" if self._owner == CORE else "duckdb",
            naming={"client": self._owner},
            connection={
                "workspace": f"{PRIVATE_FOLDER}/{self._owner}",
                "memory_limit": self._memory_limit,
                "is_large": self._path.stat().st_size >= LARGE_BYTES,
            },
            environment={"XO_DATA_HOME": str(self._path.parents[3])},
        )

    def publish(self, views: Views) -> None:
        connection, database, published = self._connection, database_name(self._owner), self._published
        sealed_at = int(time.time())
        self.contents.now[SEALED_AT] = str(sealed_at)
        self.contents.forget(f"control.{contents.TABLE}")
        self.write_table("control", contents.TABLE, contents.COLUMNS, self.contents.rows)
        present = objects_in(connection, database)
        ours = relations(present) - self._others
        is_readable = True
        if published.exists() and (self._copied != file_version(published) or log_of(published).exists()):
            # The workspace began empty, or someone has written to the published file since it was copied.
            drop(connection, database, [each for each in present if each.relation not in ours])
            is_readable = carry_over(connection, self._owner, published, self._path.parent)
        connection.execute(
            f"create schema if not exists control; create or replace table {INVENTORY} as {inventory_query(ours)}"
        )
        connection.execute("checkpoint")
        built = compacted(connection, database, self._path)
        self.close()
        if self._flushing:
            # The system tells of a failed write once, so a later flush would not.
            self._flushing.result()
        finished = move_beside(built, published)
        os.utime(finished, (sealed_at, sealed_at))
        if not is_readable:
            aside = published.with_name(f"{published.name}.{datetime.now(UTC):%Y%m%d-%H%M%S}{DAMAGED}")
            for name in (log_of, Path):
                with suppress(FileNotFoundError):
                    name(published).replace(name(aside))
        put_in_place(finished, published)

    def close(self) -> None:
        if self._open_connection:
            self._open_connection.close()
            self._open_connection = None

    def _tables_in(self, database: str) -> set[str]:
        listed = "select schema_name || '.' || table_name from duckdb_tables() where database_name = ?"
        return {name for (name,) in self._connection.execute(listed, [database]).fetchall()}

    def _run(self, statements: Sequence[str]) -> None:
        if statements:
            self._connection.execute("; ".join(statements))

    @property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        self._prepare()
        if self._open_connection is None:
            self._open_connection = connect(self._path, self._memory_limit)
            # A crash discards the workspace, and publishing flushes it.
            self._open_connection.execute("set fsync_mode = 'none'")
        return self._open_connection

    def _prepare(self) -> None:
        was_prepared, self._is_prepared = self._is_prepared, True
        if was_prepared or not self._published.exists():
            return
        self._copied = file_version(self._published)
        shutil.copy(self._published, self._path)
        self._flushing = flush_meanwhile(self._path)
        connection, database = self._connection, database_name(self._owner)
        ours = made_by_us(connection, database, self._owner, set())
        self._others = relations(objects_in(connection, database)) - ours
        if f"control.{contents.TABLE}" in ours:
            held = dict(self.query(f"from control.{contents.TABLE}").rows)
            if int(held.pop(SEALED_AT, 0)) * 10**9 == file_version(self._published)[0]:
                self._contents = Contents(held.items())
