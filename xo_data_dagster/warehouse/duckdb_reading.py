"""Connects to DuckDB, and reads published files without getting in a run's way."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.sql import quoted


@dataclass(frozen=True)
class _Snapshot:
    opened: ExitStack
    connections: dict[Path, duckdb.DuckDBPyConnection] = field(default_factory=dict)


_current: ContextVar[_Snapshot | None] = ContextVar("snapshot", default=None)


def connect(path: Path | str, memory_limit: str) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(path, config={"autoinstall_known_extensions": False, "memory_limit": memory_limit})
    connection.execute("set TimeZone = 'UTC'; set enable_progress_bar = false")
    return connection


def fetch(connection: duckdb.DuckDBPyConnection, sql: str) -> QueryResult:
    cursor = connection.execute(sql)
    if cursor is None:
        raise WarehouseError("There is no statement to run.")
    return QueryResult([column[0] for column in cursor.description], cursor.fetchall())


@contextmanager
def attached(connection: duckdb.DuckDBPyConnection, path: Path, name: str) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            connection.execute(f"attach {quoted(path)} as {name} (read_only)")
        except (duckdb.IOException, duckdb.ResourceInUseException):
            # A shell that has the file open for writing keeps every reader out.
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="xo-data-"))
            connection.execute(f"attach {quoted(shutil.copy(path, folder))} as {name} (read_only)")
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Opening a file costs more than most queries, so within this each is opened once. A run can still replace it."""
    if _current.get():
        yield
        return
    with ExitStack() as opened:
        opened.callback(_current.reset, _current.set(_Snapshot(opened)))
        yield


def read(path: Path, name: str, memory_limit: str, sql: str) -> QueryResult:
    try:
        with snapshot():
            held = _current.get()
            assert held is not None
            if path not in held.connections:
                held.connections[path] = held.opened.enter_context(_reader(path, name, memory_limit))
            return fetch(held.connections[path], sql)
    except duckdb.Error as error:
        raise WarehouseError(str(error)) from error


@contextmanager
def _reader(path: Path, name: str, memory_limit: str) -> Iterator[duckdb.DuckDBPyConnection]:
    # Attached, not opened: DuckDB would answer from a replaced file that this process opened earlier.
    with connect(":memory:", memory_limit) as connection, attached(connection, path, name):
        connection.execute(f"use {name}; set enable_external_access = false; set lock_configuration = true")
        yield connection
