"""Each owner builds in a second database. It stays as it was published, or else starts from clones of Silver."""

import base64
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse import bronze, contents
from xo_data_dagster.warehouse.contents import Contents
from xo_data_dagster.warehouse.interface import (
    BUILD_TABLE,
    BUILT_SCHEMAS,
    CORE,
    BronzeFile,
    BronzeTable,
    DbtTarget,
    QueryResult,
    Record,
    Views,
)
from xo_data_dagster.warehouse.inventory import read_inventory
from xo_data_dagster.warehouse.snowflake.listing import list_relations, tables_in
from xo_data_dagster.warehouse.snowflake.names import WORKSPACE_SCHEMAS, Names
from xo_data_dagster.warehouse.snowflake.publishing import publish
from xo_data_dagster.warehouse.snowflake.session import QUIET_ENVIRONMENT, Account, Key, Session, query_tag
from xo_data_dagster.warehouse.snowflake.side_by_side import run_side_by_side
from xo_data_dagster.warehouse.sql import literal
from xo_data_dagster.warehouse.time_formats import snowflake_iso

COPIED = "landed_rows"
# The header is loaded as a row, since SKIP_HEADER counts lines and a header may hold a line break.
FILE_FORMAT = """
    type = csv compression = gzip field_optionally_enclosed_by = '"' escape_unenclosed_field = none null_if = ()
"""


@dataclass(frozen=True)
class SnowflakeWarehouse:
    account: Account
    key: Key
    prefix: str

    def names(self, owner: str) -> Names:
        return Names(self.prefix, owner)

    def address(self, owner: str) -> str:
        return f"{self.names(owner).database} on {self.account.identifier}"

    def set_aside(self, owner: str) -> list[str]:
        return []

    def session(self, names: Names, role: str, database: str, run_id: str = "") -> AbstractContextManager[Session]:
        return self.account.session(names.user, role, self.key, query_tag(names.owner, run_id, ""), database)

    @contextmanager
    def workspace(self, owner: str, run_id: str) -> Iterator["SnowflakeWorkspace"]:
        names = self.names(owner)
        with self.session(names, names.loader, names.workspace, run_id) as session:
            yield SnowflakeWorkspace(self, names, session, run_id)

    def exists(self, owner: str) -> bool:
        names = self.names(owner)
        with self.session(names, names.inspector, names.database) as session:
            [published] = list_relations(session, names.database)
            return BUILD_TABLE in published and bool(session.run(f"select 1 from {BUILD_TABLE}").rows)

    def query(self, owner: str, sql: str) -> QueryResult:
        names = self.names(owner)
        with self.session(names, names.inspector, names.database) as session:
            return session.run(sql)

    def dbt_target(self, owner: str, run_id: str = "") -> DbtTarget:
        names, account = self.names(owner), self.account
        place = {"account": account.identifier, "compute": account.compute, **account.endpoint}
        key = base64.b64encode(self.key.private).decode()
        return DbtTarget(
            "snowflake",
            naming={"client": names.owner, "database": names.workspace, "core_database": names.core.database},
            connection={**place, "user": names.user, "role": names.loader, "run": run_id},
            environment={"DBT_ENV_SECRET_SNOWFLAKE_KEY": key, **QUIET_ENVIRONMENT},
        )

    def snapshot(self) -> AbstractContextManager[None]:
        return nullcontext()

    def check_access(self, owner: str) -> str:
        names = self.names(owner)
        try:
            with self.session(names, names.loader, names.workspace) as session:
                session.run(f"list @{names.stage}/.doctor")
        except WarehouseError as error:
            raise WarehouseError(f"{error} If this client is new, run `xo-data provision --apply`.") from error
        return f"{names.user} signs in and reaches {names.stage}"


class SnowflakeWorkspace:
    def __init__(self, warehouse: SnowflakeWarehouse, names: Names, session: Session, run_id: str) -> None:
        self._warehouse = warehouse
        self._names = names
        self._open_session = session
        self._run_id = run_id
        self._is_prepared = False
        self._is_from_scratch = False
        self._contents = Contents()
        self._published_tables: Collection[str] | None = None

    @property
    def contents(self) -> Contents:
        self._prepare()
        return self._contents

    def query(self, sql: str) -> QueryResult:
        return self._session.run(sql)

    def write_table(self, schema: str, table: str, types: Mapping[str, str], rows: Sequence[Record]) -> None:
        if self.contents.note_rows(f"{schema}.{table}", types, rows):
            self._session.write_table(f"{schema}.{table}", types, [[row[name] for name in types] for row in rows])

    def copy_published(self, table: str, into: str) -> None:
        self.contents.forget(into)
        if self._published_tables is None:
            self._published_tables = tables_in(*list_relations(self._session, self._names.database))
        if table in self._published_tables:
            self.query(f"create or replace transient table {into} clone {self._names.database}.{table}")

    def load_bronze(self, table: BronzeTable, files: Sequence[BronzeFile]) -> int:
        bronze.create(self, table)
        if not files:
            return 0
        with self._tagged(f"{self._names.owner}/bronze/{table.name}"):
            for group in bronze.alike(files):
                self._copy(group)
                # The name may come with the path above the stage, so only its last three parts are compared.
                rows = f"""(
                    select regexp_substr(staged_file, '[^/]+/[^/]+/[^/]+$') as landed_file, *
                    from bronze.{COPIED} where source_row <> 'source_row'
                )"""
                bronze.insert(self, table, {file.key: file for file in group}, rows, snowflake_iso)
            return bronze.count(self, table)

    def make_room(self, names: Collection[str]) -> None:
        # Without any, the schemas are new.
        if self.contents.published:
            [made] = list_relations(self._session, self._names.workspace, schemas=BUILT_SCHEMAS)
            for name, kind in made.items():
                if name not in names:
                    self.query(f"drop {kind} {name}")

    def start_over(self) -> None:
        # Replacing the schemas also cuts off any statement that a killed run left going.
        for schema in WORKSPACE_SCHEMAS:
            self._open_session.run(f"create or replace schema {self._names.workspace}.{schema}")
        self._is_prepared = self._is_from_scratch = True
        self._contents = Contents()

    def let_go(self, names: Collection[str]) -> None:
        """dbt has sessions of its own."""

    def query_checks(self, queries: Mapping[str, str]) -> Iterator[QueryResult]:
        return run_side_by_side(self._session, list(queries.values()))

    def dbt_target(self, roster_cells: Mapping[str, str]) -> DbtTarget:
        if self._names.owner != CORE:
            self._share_roster(roster_cells)
        return self._warehouse.dbt_target(self._names.owner, self._run_id)

    def publish(self, views: Views) -> None:
        self.contents.forget(f"control.{contents.TABLE}")
        self.write_table("control", contents.TABLE, contents.COLUMNS, self.contents.rows)
        is_rebuild = self._is_from_scratch or self.contents.is_new_edition
        publish(self._session, self._names, views, self.contents.unchanged, is_rebuild)

    @property
    def _session(self) -> Session:
        self._prepare()
        return self._open_session

    def _prepare(self) -> None:
        if self._is_prepared:
            return
        self._is_prepared = True
        session, names = self._open_session, self._names
        own, published = map(tables_in, list_relations(session, names.workspace, names.database))
        self._published_tables = published
        if {BUILD_TABLE, f"control.{contents.TABLE}"} <= {*own} & {*published} and (held := self._as_published()):
            self._contents = Contents(held)
            # From here until it publishes, it is not.
            session.run(f"drop table {BUILD_TABLE}")
            self._contents.forget(BUILD_TABLE)
            return
        self.start_over()
        self._is_from_scratch = False
        for table in sorted(read_inventory(session.run, names.database, names.owner, published, ())):
            if table.startswith("silver."):
                session.run(f"create table {table} clone {names.database}.{table}")

    def _as_published(self) -> list[tuple[str, str]]:
        """The workspace's contents, if it has the published record. A build writes that last."""
        names = self._names
        own, theirs = (f"select inputs, built_at from {at}.{BUILD_TABLE}" for at in (names.workspace, names.database))
        alike = f"select count(*) from ({own} intersect {theirs}) as records"
        return self._open_session.run(f"select name, digest from control.{contents.TABLE} where ({alike}) > 0").rows

    def _copy(self, files: Sequence[BronzeFile]) -> None:
        # Snowflake reads S3 itself and knows nothing of our checksums.
        for file in files:
            with file.open():
                pass
        cells = ["source_row", *(f"c{at}" for at in range(files[0].shape.width))]
        # It ends with the session, and is never published.
        columns = ", ".join(f"{name} varchar" for name in ("staged_file", *cells))
        self.query(f"create or replace temporary table bronze.{COPIED} ({columns})")
        fields = ", ".join(f"${number}" for number in range(1, len(cells) + 1))
        self.query(
            f"""
            copy into bronze.{COPIED} from (select metadata$filename, {fields} from @{self._names.stage})
            files = ({", ".join(literal(file.key) for file in files)})
            file_format = ({FILE_FORMAT})
            on_error = abort_statement force = true
            """
        )

    def _share_roster(self, cells: Mapping[str, str]) -> None:
        """CORE_DB's loader makes the view, so the client's has no say in which rows it shows."""
        core = self._names.core
        shown = " ".join(f"when {literal(cell)} then {literal(text)}" for cell, text in cells.items())
        with self._warehouse.session(core, core.loader, core.database, self._run_id) as session:
            session.run(
                f"create or replace secure view {self._names.roster_schema}.roster as "
                f"select * replace (case client {shown} end as client) from {core.database}.silver.roster as roster "
                f"where roster.client in ({', '.join(map(literal, cells))})"
            )

    @contextmanager
    def _tagged(self, asset: str) -> Iterator[None]:
        untagged = self._session
        self._open_session = replace(untagged, tag=query_tag(self._names.owner, self._run_id, asset))
        try:
            yield
        finally:
            self._open_session = untagged
