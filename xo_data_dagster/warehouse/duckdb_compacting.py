"""DuckDB reuses the space of a dropped table, but never gives it back. Bronze leaves much of it after a backfill."""

import shutil
from pathlib import Path

import duckdb

from xo_data_dagster.warehouse.duckdb_objects import copy_database
from xo_data_dagster.warehouse.sql import quoted

MOST_UNUSED_SHARE = 0.1
# Less is not worth a copy.
FEWEST_UNUSED_BYTES = 100_000_000


def compacted(connection: duckdb.DuckDBPyConnection, database: str, path: Path) -> Path:
    """The connection's own file, or a copy beside it if much of that is unused."""
    sizes = "select total_blocks * block_size, free_blocks * block_size from pragma_database_size()"
    [(whole, unused)] = connection.execute(f"{sizes} where database_name = ?", [database]).fetchall()
    if unused < max(whole * MOST_UNUSED_SHARE, FEWEST_UNUSED_BYTES):
        return path
    copy = path.with_name("compacted.duckdb")
    try:
        connection.execute(f"attach {quoted(copy)} as copy_")
        copy_database(connection, database, "copy_")
        connection.execute("detach copy_")
    except duckdb.Error:
        # As with a user's table that refers to itself, or a disk with no room for two. The file is as good as it was.
        return path
    shutil.copymode(path, copy)
    return copy
