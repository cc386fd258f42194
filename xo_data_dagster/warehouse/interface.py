"""What the pipeline needs of a warehouse."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from xo_data_dagster.warehouse.contents import Contents

CORE = "core"
# The schemas that dbt alone writes, and that hold no history.
BUILT_SCHEMAS = ("intermediate", "gold", "checks")
Record = dict[str, Any]
# One row that says what built a database. A database exists once it has that row.
BUILD_TABLE = "control.build"
# Its code_version, while Silver may be ahead of the ledger.
INTERRUPTED = "interrupted"

# Every Bronze table has these beside its feed's columns.
BRONZE_METADATA = {
    "record_key": "A hash of the cells that identify the record.",
    "record_hash": "A hash of every loaded cell, which tells one version of a record from another.",
    "date_to_warehouse": "When the row was loaded, in UTC.",
    "batch_id": "The landing batch, numbered in order within the feed.",
    "source_kind": "file or api.",
    "source_file": "The file or tab that held the row.",
    "source_file_number": "That file's place in its batch, from 1.",
    "source_row": "The row, as a spreadsheet numbers it.",
    "date_order": "How the file writes 03/04/2026, where that needed settling.",
    "decimal_mark": "How the file writes 1,234, where that needed settling.",
    "other_cells": "A sheet row's remaining cells, by which duplicates are told apart. Null for reports.",
    "is_filtered": "true for a row that `where` or `skip_rows` leaves out, else null.",
    "is_auto_fail": "Whether `auto_fail` fails the row. Null without that setting.",
    "answers": "For each of `questions`: its header, maximum, first day and answer.",
    "time_zone": "The zone of times with no offset, where the source's settings give one.",
    "time_format": "The source's pattern for dates and times. What it could read is here as ISO text.",
    "duration_unit": "The unit of a duration that is written as a number.",
    "topic_separator": "For a contact log, what stands between two topics.",
    "feed": "For a log, its name.",
    "column_names": "For a log, which of our columns the row's file has.",
}


def database_name(owner: str) -> str:
    return f"{owner.upper()}_DB"


@dataclass(frozen=True)
class BronzeTable:
    name: str
    columns: Sequence[str]
    key: Sequence[str]


@dataclass(frozen=True)
class BronzeColumn:
    """Its cells joined by a space, or else its constant; then `meanings`; then `time_format`."""

    positions: tuple[int, ...]
    constant: str | None
    meanings: Mapping[str, str]
    time_format: str | None
    # Under a format with no time of day, it is midnight.
    needs_time: bool
    # The column is blank where all the cells of any one of these groups are.
    needed_parts: Sequence[tuple[int, ...]]


@dataclass(frozen=True)
class BronzeShape:
    """How a file's cells become a table's columns."""

    width: int
    columns: Mapping[str, BronzeColumn]
    other_positions: Mapping[int, str]
    # A row counts if each of these positions holds one of its values, and it is not skipped.
    filters: Sequence[tuple[int, Sequence[str]]]
    skipped_rows: range
    # A row fails if any of these positions holds one of its values.
    auto_fails: Sequence[tuple[int, Sequence[str]]] = ()
    # A position, and the question's column, max and from.
    questions: Sequence[tuple[int, Mapping[str, Any]]] = ()


@dataclass(frozen=True)
class BronzeFile:
    # Below the owner's folder in landing.
    key: str
    # Verifies the checksum.
    open: Callable[[], AbstractContextManager[Path]]
    shape: BronzeShape
    constants: Mapping[str, str | None]


@dataclass(frozen=True)
class QueryResult:
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def records(self) -> list[Record]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


@dataclass(frozen=True)
class DbtTarget:
    """How dbt reaches a workspace: a target of the profile, and what the profile reads."""

    name: str
    # These decide what relations are called, so the project is parsed once for each set of them.
    naming: Mapping[str, str]
    connection: Mapping[str, str | bool] = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Views:
    """Names have their schema."""

    # Each after those that it reads. None is given while the code is as it was.
    queries: dict[str, str] = field(default_factory=dict)
    tables_read: set[str] = field(default_factory=set)


class Workspace(Protocol):
    """A private copy of one database. Readers see nothing of it until it is published."""

    @property
    def contents(self) -> Contents: ...

    def query(self, sql: str) -> QueryResult: ...

    def write_table(self, schema: str, table: str, types: Mapping[str, str], rows: Sequence[Record]) -> None: ...

    def copy_published(self, table: str, into: str) -> None:
        """Copies a table as readers see it now, if they have it. Both names have their schema."""

    def load_bronze(self, table: BronzeTable, files: Sequence[BronzeFile]) -> int:
        """Truncates and fills a Bronze table, and returns its row count."""

    def make_room(self, names: Collection[str]) -> None:
        """dbt is to make these tables and views. Drops those that it made before and no longer does."""

    def start_over(self) -> None:
        """Empties the workspace, so that everything is rebuilt from landing."""

    def dbt_target(self, roster_cells: Mapping[str, str]) -> DbtTarget:
        """`roster_cells` maps the Client cells that a client may read to what it sees."""

    def let_go(self, names: Collection[str]) -> None:
        """dbt is about to replace these tables and views."""

    def query_checks(self, queries: Mapping[str, str]) -> Iterator[QueryResult]:
        """Each warning check's rows, in no order. Where `checks` is published, its key names a table for them."""

    def publish(self, views: Views) -> None:
        """Replaces what earlier runs made, and keeps whatever else the published database holds."""


class Warehouse(Protocol):
    def workspace(self, owner: str, run_id: str) -> AbstractContextManager[Workspace]:
        """For the holder of the owner's lock. Whatever was not published is discarded."""

    def exists(self, owner: str) -> bool:
        """Whether anything has been published."""

    def query(self, owner: str, sql: str) -> QueryResult:
        """Reads what is published, and nothing beyond the owner's database."""

    def snapshot(self) -> AbstractContextManager[None]:
        """For many queries in a row. Until it ends, they may not see a later publication."""

    def set_aside(self, owner: str) -> list[str]:
        """Earlier databases that were too damaged to take users' tables from, and are kept for that reason."""

    def dbt_target(self, owner: str) -> DbtTarget:
        """For compiling a client's SQL in this dialect. Building takes a workspace's."""

    def address(self, owner: str) -> str: ...

    def check_access(self, owner: str) -> str:
        """Says what a run can do, or raises."""
