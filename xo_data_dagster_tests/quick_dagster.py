"""Keeps Dagster's SQLite event log open, in the tests' own processes.

As shipped it makes a new engine for every statement, and so compiles the SQL, inspects the schema and checkpoints the
file several times for each of a run's events. Whatever a test starts as a program has it as it is shipped.
"""

from contextlib import contextmanager
from functools import cache, lru_cache

import sqlalchemy
from alembic.script import ScriptDirectory
from dagster._core.storage.event_log.sqlite.sqlite_event_log import SqliteEventLogStorage
from dagster._core.storage.runs.sqlite import sqlite_run_storage
from dagster._core.storage.schedules.sqlite import sqlite_schedule_storage

OPEN_FILES = 4
BUSY_SECONDS = 60


def unflushed_engine(url, **options):
    engine = sqlalchemy.create_engine(url, **options)
    sqlalchemy.event.listen(engine, "connect", lambda opened, _: opened.execute("pragma synchronous = off"))
    return engine


def keep_files_open():
    dispose_of_the_rest = SqliteEventLogStorage.dispose

    def open_shard(log, shard):
        engine = unflushed_engine(log.conn_string_for_shard(shard), connect_args={"timeout": BUSY_SECONDS})
        log._initdb(engine)
        return engine

    @contextmanager
    def connect(log, shard):
        with log._db_lock:
            # Each run has a file of its own. The one that has gone unused the longest is closed.
            engines = vars(log).setdefault("engines", {})
            engine = engines[shard] = engines.pop(shard, None) or open_shard(log, shard)
            if len(engines) > OPEN_FILES:
                engines.pop(next(iter(engines))).dispose()
            with engine.begin() as connection:
                yield connection

    def dispose(log):
        dispose_of_the_rest(log)
        for engine in vars(log).pop("engines", {}).values():
            engine.dispose()

    SqliteEventLogStorage._connect, SqliteEventLogStorage.dispose = connect, dispose


def remember_what_exists(method):
    """Tables, indexes and columns are only ever added. Their name is the method's last argument."""
    inspect = getattr(SqliteEventLogStorage, method)

    def exists(log, *arguments):
        found = vars(log).setdefault(f"found_by_{method}", set())
        if arguments[-1] not in found and inspect(log, *arguments):
            found.add(arguments[-1])
        return arguments[-1] in found

    setattr(SqliteEventLogStorage, method, exists)


keep_files_open()
# These engines hold no connection, only the SQL that they have compiled.
sqlite_run_storage.create_engine = sqlite_schedule_storage.create_engine = lru_cache(OPEN_FILES)(unflushed_engine)
# Each file that is opened would have every one of Dagster's migrations read again, to find the latest.
ScriptDirectory.from_config = cache(ScriptDirectory.from_config)
remember_what_exists("has_table")
remember_what_exists("has_secondary_index")
remember_what_exists("_has_asset_key_col_on_connection")
