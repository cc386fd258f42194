"""Keeps Dagster's SQLite event log open, in the tests' own processes.

As shipped it makes a new engine for every statement, and so compiles the SQL, inspects the schema and checkpoints the
file several times for each of a run's events. Whatever a test starts as a program has it as it is shipped.
"""

from contextlib import contextmanager

import sqlalchemy
from dagster._core.storage.event_log.sqlite.sqlite_event_log import SqliteEventLogStorage

OPEN_FILES = 4
BUSY_SECONDS = 60


def keep_files_open():
    dispose_of_the_rest = SqliteEventLogStorage.dispose

    def open_shard(log, shard):
        engine = sqlalchemy.create_engine(log.conn_string_for_shard(shard), connect_args={"timeout": BUSY_SECONDS})
        sqlalchemy.event.listen(engine, "connect", lambda opened, _: opened.execute("pragma synchronous = off"))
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
remember_what_exists("has_table")
remember_what_exists("has_secondary_index")
remember_what_exists("_has_asset_key_col_on_connection")
