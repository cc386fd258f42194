"""Makes a run's events cheaper to write, where Dagster keeps them in SQLite. With Postgres, it does nothing.

Dagster connects anew for each event. SQLite flushes its write-ahead log at each commit, and merges it into the file
whenever the last connection closes. Here an idle connection, which blocks nobody, puts both off. A power cut may then
lose the last events, but cannot damage the file.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import dagster as dg
from sqlalchemy import event
from sqlalchemy.pool import Pool

BUSY_SECONDS = 60


@contextmanager
def event_log_kept_open(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    # Reading makes the file of a run that is still to be launched.
    instance.get_records_for_run(run_id, limit=1)
    files = _files(instance, "index", run_id)

    def flush_seldom(connection: object, _: object) -> None:
        if isinstance(connection, sqlite3.Connection):
            [(_, _, file), *_] = connection.execute("pragma database_list").fetchall()
            if Path(file) in files:
                connection.execute("pragma synchronous = normal")

    with ExitStack() as stack:
        for path in files:
            idle = stack.enter_context(closing(sqlite3.connect(path, timeout=BUSY_SECONDS)))
            # It opens the file only when it first reads.
            idle.execute("pragma schema_version").fetchall()
        event.listen(Pool, "connect", flush_seldom)
        stack.callback(event.remove, Pool, "connect", flush_seldom)
        yield


def show_events(instance: dg.DagsterInstance, run_id: str) -> None:
    """The UI follows a live run by the changes to that run's own file, so the log is merged into it."""
    for path in _files(instance, run_id):
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            connection.execute("pragma wal_checkpoint(passive)").fetchall()


def _files(instance: dg.DagsterInstance, *names: str) -> list[Path]:
    folder = Path(instance.root_directory, "history", "runs").resolve()
    return [path for name in names if (path := folder / f"{name}.db").exists()]
