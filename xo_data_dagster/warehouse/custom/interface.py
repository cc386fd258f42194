"""What a build of users' models needs of a warehouse."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol

from xo_data_dagster.warehouse.interface import QueryResult

CUSTOM = "custom"
# Also the key in a client's file, and the dbt source.
TABLES = "tables"
# dbt's own name for where tests store the rows that fail them.
STORED_FAILURES = "custom_dbt_test__audit"
# What the builds have made. It is in no inventory, so it outlives a rebuild of Gold together with what it lists.
RECORD = "control.custom"


def identifier(name: str) -> str:
    """Users' names may be reserved words. In upper case, those that are not can be written bare on Snowflake too."""
    return '"' + name.upper().replace('"', '""') + '"'


def qualified(relation: str) -> str:
    return ".".join(map(identifier, relation.split(".", 1)))


@dataclass(frozen=True)
class Rows:
    # The SQL type of each column.
    types: Mapping[str, str]
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Profile:
    # One output of a dbt profile.
    output: Mapping[str, Any]
    # Models are built in this database. Gold, tables and users' sources are in the output's own.
    workspace: str
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Changes:
    """Relations are in lower case, with their schema."""

    record: Rows
    # Each with its query, and after those that it reads.
    built: Mapping[str, str] = field(default_factory=dict)
    # dbt may have replaced these, but readers must go on seeing what they had.
    rejected: Collection[str] = ()
    dropped: Collection[str] = ()
    # The files that ran hooks or other statements of their own, which can write anywhere.
    writers: Collection[str] = ()


class Stage(Protocol):
    """Readers see nothing of a model here until it is published."""

    def write_table(self, relation: str, rows: Rows) -> None: ...

    def hand_to_dbt(self, dropped: Collection[str]) -> Profile:
        """Lets go of the stage, which holds the published models but for `dropped`."""

    def query(self, sql: str) -> QueryResult: ...

    def relations(self) -> set[str]:
        """Those that readers will see whatever else is published, which includes any that a hook has made."""

    def publish(self, changes: Changes) -> None: ...


class CustomStore(Protocol):
    """One client's."""

    def relations(self) -> set[str]:
        """The tables and views of the published database."""

    def parsing_profile(self) -> Profile:
        """It needs no secret, and nothing connects to it."""

    def stage(self, run_id: str) -> AbstractContextManager[Stage]:
        """For the holder of the client's lock. Whatever was not published is discarded."""
