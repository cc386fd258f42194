"""Models are built in a copy of the whole database, so a hook's mistake could be published as Gold."""

import re
from collections.abc import Collection

import duckdb

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.custom.interface import qualified
from xo_data_dagster.warehouse.duckdb_carrying import EARLIER, made_by_us
from xo_data_dagster.warehouse.interface import database_name

DEFINITIONS = """
    select 'gold.' || lower(table_name), sql, true from duckdb_tables()
    where database_name = $database and schema_name = 'gold'
    union all
    select 'gold.' || lower(view_name), sql, false from duckdb_views()
    where database_name = $database and schema_name = 'gold'
"""


def require_same_gold(connection: duckdb.DuckDBPyConnection, owner: str, writers: Collection[str]) -> None:
    """The connection is to the copy, and has the published file attached."""
    ours = made_by_us(connection, EARLIER, owner, set())
    published, staged = (_gold(connection, database, ours) for database in (EARLIER, database_name(owner)))
    if changed := sorted(name for name in published if staged.get(name) != published[name]):
        raise WarehouseError(
            f"a hook or statement changed {', '.join(changed)}. That was undone, since only a run may write to Gold. "
            f"Look in {', '.join(writers)}."
        )


def _gold(connection: duckdb.DuckDBPyConnection, database: str, ours: Collection[str]) -> dict[str, object]:
    """Each definition, with a digest of a table's rows."""
    found: dict[str, object] = {}
    for name, definition, is_table in connection.execute(DEFINITIONS, {"database": database}).fetchall():
        if name in ours:
            rows = f"select sum(hash(_row)) from {database}.{qualified(name)} as _row"
            # DuckDB gives some lists in a view's text in any order.
            found[name] = sorted(re.findall(r"\w+", definition)), is_table and connection.execute(rows).fetchall()
    return found
