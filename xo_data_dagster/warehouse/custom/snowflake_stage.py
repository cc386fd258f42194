"""On Snowflake, models are built in the client's workspace, and each is published by cloning it into place."""

import base64
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.custom.interface import (
    CUSTOM,
    RECORD,
    STORED_FAILURES,
    TABLES,
    Changes,
    Profile,
    Rows,
    identifier,
    qualified,
)
from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.snowflake.listing import Listing, list_relations
from xo_data_dagster.warehouse.snowflake.names import Names
from xo_data_dagster.warehouse.snowflake.session import QUIET_ENVIRONMENT, Session, query_tag
from xo_data_dagster.warehouse.snowflake.warehouse import SnowflakeWarehouse

KEY_VARIABLE = "DBT_ENV_SECRET_SNOWFLAKE_KEY"
# A schema of the workspace, where a table is filled before it is cloned into place.
FILLING = "filling"


@dataclass(frozen=True)
class SnowflakeCustom:
    warehouse: SnowflakeWarehouse
    owner: str

    @property
    def names(self) -> Names:
        return self.warehouse.names(self.owner)

    def relations(self) -> set[str]:
        names = self.names
        with self.warehouse.session(names, names.inspector, names.database) as session:
            return set(_kinds(session, names.database))

    def parsing_profile(self) -> Profile:
        names, account = self.names, self.warehouse.account
        output = {
            "type": "snowflake",
            "account": account.identifier,
            "user": names.user,
            "role": names.loader,
            "private_key": f"{{{{ env_var('{KEY_VARIABLE}', '') }}}}",
            "warehouse": account.compute,
            "database": names.database,
            "schema": CUSTOM,
            "threads": 8,
            **{name: int(value) if name == "port" else value for name, value in account.endpoint.items()},
        }
        return Profile(output, names.workspace, QUIET_ENVIRONMENT)

    @contextmanager
    def stage(self, run_id: str) -> Iterator["SnowflakeStage"]:
        names = self.names
        with _advising(), self.warehouse.session(names, names.loader, names.workspace, run_id) as session:
            # This removes the last build's copies, and cuts off any statement that a killed run left going.
            for schema in (CUSTOM, FILLING):
                session.run(f"create or replace schema {names.workspace}.{schema}")
            session.run(f"drop schema if exists {names.workspace}.{STORED_FAILURES}")
            yield SnowflakeStage(self, session, run_id)


class SnowflakeStage:
    def __init__(self, store: SnowflakeCustom, session: Session, run_id: str) -> None:
        self._store, self._session, self._run_id = store, session, run_id
        self._database, self._workspace = store.names.database, store.names.workspace
        self._kinds = _kinds(session, self._database)

    def write_table(self, relation: str, rows: Rows) -> None:
        filled = f"{self._workspace}.{FILLING}.written"
        self._session.write_table(filled, {identifier(name): type_ for name, type_ in rows.types.items()}, rows.rows)
        self.query(f"create or replace transient table {self._database}.{qualified(relation)} clone {filled}")

    def hand_to_dbt(self, dropped: Collection[str]) -> Profile:
        for relation, kind in self._kinds.items():
            if relation.startswith(f"{CUSTOM}.") and relation not in dropped:
                staged, published = (f"{each}.{qualified(relation)}" for each in (self._workspace, self._database))
                view, table = f"view {staged} as select * from", f"transient table {staged} clone"
                self.query(f"create {view if kind == 'view' else table} {published}")
        profile, key = self._store.parsing_profile(), base64.b64encode(self._store.warehouse.key.private).decode()
        owner = self._store.owner
        return replace(
            profile,
            output={**profile.output, "query_tag": query_tag(owner, self._run_id, f"{owner}/{CUSTOM}")},
            environment={**profile.environment, KEY_VARIABLE: key},
        )

    def query(self, sql: str) -> QueryResult:
        return self._session.run(sql)

    def relations(self) -> set[str]:
        return set(_kinds(self._session, self._database))

    def publish(self, changes: Changes) -> None:
        staged = _kinds(self._session, self._workspace)
        for relation, query in changes.built.items():
            name = qualified(relation)
            if self._kinds.get(relation) not in (None, staged[relation]):
                self._drop(relation)
            if staged[relation] == "table":
                self.query(f"create or replace transient table {self._database}.{name} clone {self._workspace}.{name}")
            else:
                moved = query.replace(f"{self._workspace}.", f"{self._database}.")
                self.query(f"create or replace view {self._database}.{name} as {moved}")
        for relation in self._kinds.keys() & changes.dropped:
            self._drop(relation)
        self.write_table(RECORD, changes.record)

    def _drop(self, relation: str) -> None:
        self.query(f"drop {self._kinds[relation]} {self._database}.{qualified(relation)}")


@contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except WarehouseError as error:
        advice = "If the schemas CUSTOM and TABLES are missing, run `xo-data provision --apply`."
        raise WarehouseError(f"{error} {advice}") from error


def _kinds(session: Session, database: str) -> Listing:
    [listing] = list_relations(session, database, schemas=(CUSTOM, TABLES, RECORD.partition(".")[0]))
    return listing
