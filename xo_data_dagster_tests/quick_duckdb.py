"""Gives DuckDB one thread and no wait for the disk, in pytest's own processes.

On a few thousand rows, handing work to another thread costs more than doing it. Whatever a test starts as a process,
such as the run that builds `built`, has DuckDB as the product sets it.
"""

import duckdb

LIGHT = {"threads": 1, "async_threads": 0, "fsync_mode": "none"}
connect_as_shipped = duckdb.connect


def connect(database=":memory:", read_only=False, config=None):
    return connect_as_shipped(database, read_only, LIGHT | (config or {}))


duckdb.connect = connect
