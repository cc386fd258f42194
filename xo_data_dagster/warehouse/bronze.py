"""The statements that fill a Bronze table, the same on both warehouses. Users' text comes as rows or literals."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from xo_data_dagster.warehouse import form_cells
from xo_data_dagster.warehouse.interface import (
    BRONZE_METADATA,
    BronzeColumn,
    BronzeFile,
    BronzeShape,
    BronzeTable,
    Workspace,
)
from xo_data_dagster.warehouse.sql import literal
from xo_data_dagster.warehouse.time_formats import has_time

# One row for each file being loaded, with what all of its rows share.
FILES = "landed_files"
# Snowflake takes 1,000 to a statement; a run gives a sign of life between two.
MOST_FILES = 200
PADDING = "' ' || chr(9) || chr(13) || chr(10) || chr(160) || chr(8203)"
SETTINGS = ("feed", "column_names", "time_zone", "time_format", "duration_unit", "topic_separator")
# From SQL for some text, and a strptime pattern, to SQL for ISO text.
ToIso = Callable[[str, str], str]


def create(workspace: Workspace, table: BronzeTable) -> None:
    workspace.write_table("bronze", table.name, dict.fromkeys([*table.columns, *BRONZE_METADATA], "varchar"), [])


def alike(files: Sequence[BronzeFile]) -> Iterator[list[BronzeFile]]:
    """Files that one statement can load, since their columns are in the same places."""
    for _, grouped in groupby(files, lambda file: file.shape):
        group = list(grouped)
        yield from (group[start : start + MOST_FILES] for start in range(0, len(group), MOST_FILES))


def insert(workspace: Workspace, table: BronzeTable, files: dict[str, BronzeFile], rows: str, to_iso: ToIso) -> None:
    """`rows` is a relation of landed_file, source_row, c0, c1 and so on. `files` are keyed by landed_file."""
    now = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}"
    shared = [{"landed_file": name, "date_to_warehouse": now, **file.constants} for name, file in files.items()]
    workspace.write_table("bronze", FILES, dict.fromkeys(shared[0], "varchar"), shared)

    first = next(iter(files.values()))
    shape = first.shape
    columns = {
        name: _value(shape.columns[name], to_iso) if name in shape.columns else "cast(null as varchar)"
        for name in table.columns
    }
    columns |= {name: f"files.{name}" for name in ["date_to_warehouse", *first.constants]}
    # Labelled and in label order, so that tabs with their columns in another order still compare equal.
    others = [_labelled(at, label) for at, label in sorted(shape.other_positions.items(), key=lambda item: item[1])]
    columns["other_cells"] = f"nullif({_joined(others)}, '')" if others else "cast(null as varchar)"
    columns["is_filtered"] = _is_filtered(shape)
    columns["is_auto_fail"] = form_cells.is_auto_fail([(_trimmed(at), failing) for at, failing in shape.auto_fails])
    columns["answers"] = form_cells.answers([(_trimmed(at), question) for at, question in shape.questions])
    columns["source_row"] = "landed.source_row"
    hashed = [*table.columns, "other_cells", "source_kind", "date_order", "decimal_mark"]
    # Where a row's place is part of its key, equal rows are different records.
    hashed += [name for name in table.key if name == "source_row"]
    # The settings under which the same cells are another version.
    settings = [name for name in SETTINGS if any(file.constants.get(name) for file in files.values())]
    version = _hash(hashed, [*settings, "is_filtered", "is_auto_fail", "answers"])
    workspace.query(
        f"""
        insert into bronze.{table.name} ({", ".join(columns)}, record_key, record_hash)
        select {", ".join(columns)}, {_hash(table.key) if table.key else version}, {version}
        from (
            select {", ".join(f"{sql} as {name}" for name, sql in columns.items())}
            from {rows} as landed
            inner join bronze.{FILES} as files on landed.landed_file = files.landed_file
        )
        """
    )
    workspace.query(f"drop table bronze.{FILES}")
    for changed in (FILES, table.name):
        workspace.contents.forget(f"bronze.{changed}")


def count(workspace: Workspace, table: BronzeTable) -> int:
    return int(workspace.query(f"select count(*) from bronze.{table.name}").rows[0][0])


def _value(column: BronzeColumn, to_iso: ToIso) -> str:
    if column.constant is not None:
        text = literal(column.constant)
    elif len(column.positions) == 1 and not (column.meanings or column.time_format):
        text = f"c{column.positions[0]}"
    else:
        text = "trim(" + " || ' ' || ".join(map(_trimmed, column.positions)) + ")"
        if blanks := [f"{' || '.join(map(_trimmed, group))} = ''" for group in column.needed_parts]:
            text = f"case when {' or '.join(blanks)} then '' else {text} end"
        cases = "".join(
            f" when lower({literal(typed)}) then {literal(meant)}" for typed, meant in column.meanings.items()
        )
        text = f"case lower({text}){cases} else {text} end" if cases else text
    if column.time_format:
        iso = to_iso(text, column.time_format)
        text = f"coalesce({iso if column.needs_time or has_time(column.time_format) else f'left({iso}, 10)'}, {text})"
    return f"nullif({text}, '')"


def _is_filtered(shape: BronzeShape) -> str:
    reasons = [
        f"lower({_trimmed(at)}) not in ({', '.join(f'lower({literal(value)})' for value in counted)})"
        for at, counted in shape.filters
    ]
    if skipped := shape.skipped_rows:
        reasons.append(f"cast(landed.source_row as bigint) between {skipped[0]} and {skipped[-1]}")
    return f"case when {' or '.join(reasons)} then 'true' end" if reasons else "cast(null as varchar)"


def _trimmed(position: int) -> str:
    return f"coalesce(trim(c{position}, {PADDING}), '')"


def _labelled(position: int, label: str) -> str:
    cell = _measured(f"nullif(trim(c{position}, {PADDING}), '')")
    return f"coalesce({literal(label)} || '=' || {cell} || ' ', '')"


def _hash(columns: Iterable[str], optional: Iterable[str] = ()) -> str:
    """An optional column that is null adds nothing."""
    parts = [f"coalesce({_measured(column)}, '-')" for column in columns]
    parts += [f"coalesce('{column}=' || {_measured(column)}, '')" for column in optional]
    return f"md5({_joined(parts)})"


def _measured(text: str) -> str:
    """Each part carries its length, so that (ab, c) differs from (a, bc)."""
    return f"cast(length({text}) as varchar) || ':' || {text}"


def _joined(parts: Sequence[str]) -> str:
    return f"concat({', '.join(parts)})"
