"""Makes a run's events cheaper to write, where Dagster keeps them in SQLite.

Dagster connects anew for each event. Whenever a file's last connection closes, SQLite merges its write-ahead log into
it, flushes both and deletes the log. One idle connection, which blocks nobody, puts that off until the end.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import dagster as dg


@contextmanager
def event_log_kept_open(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    """For a burst of events alone, since the UI may not see a live run's new lines until they are merged."""
    folder = Path(instance.root_directory, "history", "runs")
    with ExitStack() as connections:
        # With Postgres, there are no such files.
        for path in filter(Path.exists, (folder / "index.db", folder / f"{run_id}.db")):
            connection = connections.enter_context(closing(sqlite3.connect(path, timeout=60)))
            # It opens the file only when it first reads.
            connection.execute("pragma schema_version").fetchall()
        yield
