"""Gives DuckDB one thread and no wait for the disk, in the tests' own processes.

On a few thousand rows, handing work to another thread costs more than doing it. Whatever a test starts as a program
has DuckDB as the product sets it. So has the run that makes `built`, with which many other builds are compared.
"""

import os

import duckdb

AS_SHIPPED = "XO_DATA_TEST_DUCKDB_AS_SHIPPED"
LIGHT = {"threads": 1, "async_threads": 0, "fsync_mode": "none"}
connect_as_shipped = duckdb.connect


def connect(database=":memory:", read_only=False, config=None):
    return connect_as_shipped(database, read_only, ({} if AS_SHIPPED in os.environ else LIGHT) | (config or {}))


duckdb.connect = connect
