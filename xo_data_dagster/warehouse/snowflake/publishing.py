"""Brings a checked workspace into the published database.

Gold's tables, and those behind its views, are overwritten in one transaction, so readers see all of the old Gold or
all of the new, and no grant moves. Silver is too large to copy, so it and the rest are cloned first, table by table.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from xo_data_dagster.warehouse.interface import BUILD_TABLE, INTERRUPTED, Views
from xo_data_dagster.warehouse.inventory import INVENTORY, inventory_query, read_inventory, require_free
from xo_data_dagster.warehouse.snowflake.listing import list_relations, tables_in
from xo_data_dagster.warehouse.snowflake.names import Names
from xo_data_dagster.warehouse.snowflake.session import Session


def publish(session: Session, names: Names, views: Views, unchanged: Collection[str], is_rebuild: bool) -> None:
    in_workspace, standing = list_relations(session, names.workspace, names.database)
    built, published, present = tables_in(in_workspace), tables_in(standing), set(standing)
    made = {*built, *views.queries, INVENTORY}
    ours = read_inventory(session.run, names.database, names.owner, present, made)
    require_free(names.database, made, present - ours)
    # Listed before they are made, so that a publish that stops leaves nothing that looks like a user's.
    if not made <= ours:
        _write_inventory(session, names, ours | made)
    if BUILD_TABLE in published:
        # Until the commit below, Silver is ahead of the ledger. If this is as far as we get, the next run rebuilds it.
        session.run(
            f"update {names.database}.{BUILD_TABLE} set code_version = '{INTERRUPTED}', inputs = '{INTERRUPTED}'"
        )
    changed = [table for table in built if table not in unchanged or table not in published]
    overwritten = [table for table in changed if table.startswith(("gold.", "control.")) or table in views.tables_read]
    for table in sorted(set(changed) - set(overwritten)):
        transient = "" if table.startswith("silver.") else "transient "
        session.run(f"create or replace {transient}table {names.database}.{table} clone {names.workspace}.{table}")
    # Only new code changes a view or a table's columns.
    if is_rebuild:
        _reshape(session, names, overwritten)
        _replace_views(session, names, views.queries, present.difference(published))
    session.run("begin")
    for table in overwritten:
        session.run(f"insert overwrite into {names.database}.{table} select * from {names.workspace}.{table}")
    session.run("commit")
    if obsolete := (ours - made) & (present if is_rebuild else set(published)):
        for name in sorted(obsolete):
            session.run(f"drop {standing[name]} {names.database}.{name}")
        _write_inventory(session, names, (ours | made) - obsolete)


def _write_inventory(session: Session, names: Names, made: Collection[str]) -> None:
    session.run(f"create or replace transient table {names.database}.{INVENTORY} as {inventory_query(made)}")


def _reshape(session: Session, names: Names, tables: list[str]) -> None:
    """Gives each published table its new columns, and keeps its rows until the transaction replaces them."""
    wanted, found = _columns(session, names.workspace), _columns(session, names.database)
    for table in tables:
        if wanted[table] == found[table]:
            continue
        source, target = f"{names.workspace}.{table}", f"{names.database}.{table}"
        empty = f"select * from {source} where false"
        if not found[table]:
            session.run(f"create transient table {target} as {empty}")
            continue
        # A column whose text may now be longer keeps its values.
        alike = {column[:-1] for column in found[table]}
        kept = ", ".join(column[0] if column[:-1] in alike else "null" for column in wanted[table])
        session.run(
            f"create or replace transient table {target} copy grants as {empty} union all select {kept} from {target}"
        )


def _columns(session: Session, database: str) -> Mapping[str, list[tuple[Any, ...]]]:
    listed = session.run(
        "select table_schema, table_name, column_name, data_type, numeric_precision, numeric_scale, "
        "character_maximum_length "
        f"from {database}.information_schema.columns where table_catalog = '{database}' order by ordinal_position"
    )
    columns = defaultdict(list)
    for schema, table, *column in listed.rows:
        columns[f"{schema}.{table}".lower()].append(tuple(column))
    return columns


def _replace_views(session: Session, names: Names, views: Mapping[str, str], existing: Collection[str]) -> None:
    for view, query in views.items():
        # A new view gets the schema's future grants instead.
        grants = "copy grants " if view in existing else ""
        moved = query.replace(f"{names.workspace}.", f"{names.database}.")
        session.run(f"create or replace view {names.database}.{view} {grants}as {moved}")
