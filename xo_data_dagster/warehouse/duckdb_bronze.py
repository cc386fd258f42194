"""The statements that load a landed file into a DuckDB Bronze table. Only declared names enter the SQL text."""

import glob
from collections.abc import Iterable

import duckdb

from xo_data_dagster.warehouse.interface import BRONZE_METADATA, BronzeFile, BronzeTable

PADDING = " \t\r\n\u00a0\u200b"


def create(connection: duckdb.DuckDBPyConnection, table: BronzeTable) -> None:
    columns = ", ".join(f"{column} varchar" for column in [*table.columns, *BRONZE_METADATA])
    connection.execute(f"create schema if not exists bronze; create or replace table bronze.{table.name} ({columns})")


def insert(connection: duckdb.DuckDBPyConnection, table: BronzeTable, file: BronzeFile) -> None:
    cells = [
        f"c{file.positions[name]} as {name}" if name in file.positions else f"null as {name}" for name in table.columns
    ]
    constants = [f"cast(${name} as varchar) as {name}" for name in file.constants]
    # Labelled and in label order, so that tabs with their columns in another order still compare equal.
    others = sorted(file.other_positions, key=file.other_positions.__getitem__)
    labelled = [f"$label{at} || '=' || to_json(nullif(trim(c{at}, $padding), ''))" for at in others]
    other_cells = f"nullif(concat_ws(' ', {', '.join(labelled)}), '')" if others else "null"
    hashed = [*table.columns, "other_cells", "source_kind", "date_order", "decimal_mark"]
    types = ", ".join(f"c{at}: 'varchar'" for at in range(file.width))
    with file.open() as path:
        connection.execute(
            f"""
            insert into bronze.{table.name} by name
            select
                *,
                {_hash(table.key or hashed)} as record_key,
                {_hash(hashed)} as record_hash,
                cast(timezone('UTC', now()) as varchar) as date_to_warehouse
            from (
                select {", ".join([*cells, *constants])}, source_row, {other_cells} as other_cells
                from read_csv(
                    $path, columns = {{source_row: 'varchar', {types}}}, header = true, auto_detect = false,
                    compression = 'gzip', delim = ',', quote = '"', escape = '"', new_line = '\\r\\n',
                    hive_partitioning = false
                )
            )
            """,
            {
                # DuckDB would read brackets in a folder's name as a pattern.
                "path": glob.escape(str(path)),
                **file.constants,
                **{f"label{at}": label for at, label in file.other_positions.items()},
                **({"padding": PADDING} if others else {}),
            },
        )


def _hash(columns: Iterable[str]) -> str:
    """Each part carries its length, so that (ab, c) differs from (a, bc); a null part has a mark of its own."""
    parts = (f"coalesce(length(cast({column} as varchar)) || ':' || {column}, '-')" for column in columns)
    return f"md5({' || '.join(parts)})"
