"""Makes a run's events cheaper to write, where Dagster keeps them in SQLite. With Postgres, it does nothing.

Dagster connects anew several times for each event. SQLite reads its schema at each connection, flushes its write-ahead
log at each commit, and merges that into the file whenever the last connection closes. Here connections are used again,
and flush less. An idle one blocks nobody. A power cut may lose the last events, but cannot damage the file.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import dagster as dg
from sqlalchemy import Engine, event

BUSY_SECONDS = 60


class _Reusable(sqlite3.Connection):
    spares: list["_Reusable"]
    cursors: list[sqlite3.Cursor]

    def cursor(self) -> sqlite3.Cursor:  # type: ignore[override]
        self.cursors.append(super().cursor())
        return self.cursors[-1]

    def close(self) -> None:
        # A query that was not read to its end would keep the connection from seeing what others write.
        while self.cursors:
            self.cursors.pop().close()
        # After an interrupt, SQLAlchemy leaves it to closing to undo a write and give up its lock.
        self.rollback()
        self.spares.append(self)


@contextmanager
def event_log_kept_open(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    # Reading makes the file of a run that is still to be launched.
    instance.get_records_for_run(run_id, limit=1)
    spares: dict[str, list[_Reusable]] = {str(path): [] for path in _files(instance, "index", run_id)}

    def connect(_dialect: object, _record: object, arguments: list[Any], _options: object) -> _Reusable | None:
        path = next(iter(arguments), None)
        if path not in spares:
            return None
        with suppress(IndexError):
            return spares[path].pop()
        connection = sqlite3.connect(path, BUSY_SECONDS, check_same_thread=False, factory=_Reusable)
        connection.spares, connection.cursors = spares[path], []
        connection.execute("pragma synchronous = normal")
        return connection

    event.listen(Engine, "do_connect", connect)
    try:
        yield
    finally:
        event.remove(Engine, "do_connect", connect)
        for idle in spares.values():
            while idle:
                sqlite3.Connection.close(idle.pop())


def show_events(instance: dg.DagsterInstance, run_id: str) -> None:
    """The UI follows a live run by the changes to that run's own file, so the log is merged into it."""
    for path in _files(instance, run_id):
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            connection.execute("pragma wal_checkpoint(passive)").fetchall()


def _files(instance: dg.DagsterInstance, *names: str) -> list[Path]:
    folder = Path(instance.root_directory, "history", "runs").absolute()
    return [path for name in names if (path := folder / f"{name}.db").exists()]
