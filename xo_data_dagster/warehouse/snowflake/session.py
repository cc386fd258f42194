"""Signing in to Snowflake with a key pair, through dagster-snowflake."""

import base64
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from dagster_snowflake import SnowflakeResource
from snowflake.connector import Error, ProgrammingError, SnowflakeConnection

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.warehouse.interface import QueryResult

LOGIN_SECONDS = 30
# Well within Snowflake's megabyte to a statement.
ROWS_PER_STATEMENT = 1000
# "Does not exist or not authorized", in its two forms, and "insufficient privileges".
REFUSALS = (2003, 2043, 3001)
# Without it the connector asks clouds' metadata services where it runs.
QUIET_ENVIRONMENT = {"SNOWFLAKE_DISABLE_PLATFORM_DETECTION": "true"}
# It would also report its use to Snowflake. dbt, which runs in this process, has no setting for that.
SnowflakeConnection.telemetry_enabled = property(lambda _: False, lambda _, __: None)  # type: ignore[assignment, method-assign]


@dataclass(frozen=True)
class Key:
    variable: str
    passphrase_variable: str | None

    @property
    def is_set(self) -> bool:
        return bool(os.environ.get(self.variable, "").strip())

    @property
    def private(self) -> bytes:
        return self.loaded.private_bytes(
            serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )

    @property
    def public(self) -> str:
        encoded = self.loaded.public_key().public_bytes(
            serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        return base64.b64encode(encoded).decode()

    @cached_property
    def loaded(self) -> PrivateKeyTypes:
        if not self.is_set:
            raise WarehouseError(f"the environment variable {self.variable} is not set. Set it to the private key.")
        given = os.environ[self.variable].strip()
        passphrase = os.environ.get(self.passphrase_variable or "", "").encode() or None
        try:
            pem = given.encode() if given.startswith("-----") else Path(given).read_bytes()
            return serialization.load_pem_private_key(pem, passphrase)
        except (OSError, ValueError, TypeError):
            raise WarehouseError(
                f"{self.variable} holds neither a PEM private key nor its path, or its passphrase is wrong. "
                "For an encrypted key, name the passphrase's variable under `warehouse` in platform.yaml."
            ) from None


@dataclass(frozen=True)
class Session:
    connection: SnowflakeConnection
    # Goes with each statement, in place of the session's own query tag.
    tag: str | None = None

    def run(self, sql: str, values: Sequence[Any] = ()) -> QueryResult:
        """Each value takes the place of a `%s`."""
        note_progress()
        cursor = self.connection.cursor()
        cursor.execute(sql, values or None, _statement_params={"QUERY_TAG": self.tag} if self.tag else None)
        # Snowflake raises the names that were not quoted.
        names = [column.name.lower() if column.name.isupper() else column.name for column in cursor.description or ()]
        return QueryResult(names, [tuple(row) for row in cursor.fetchall()])

    def is_refused(self, sql: str) -> bool:
        try:
            self.run(sql)
        except ProgrammingError as error:
            if error.errno not in REFUSALS:
                raise
            return True
        return False

    def write_table(self, table: str, types: Mapping[str, str], rows: Sequence[Sequence[Any]]) -> None:
        """Makes or replaces it. Its first rows come with it, so a small table takes one statement."""
        create = f"create or replace transient table {table} ({', '.join(map(' '.join, types.items()))})"
        if not rows:
            self.run(create)
        # A column of VALUES has no type of its own when all of it is null.
        typed = ", ".join(f"cast(c{at} as {type_})" for at, type_ in enumerate(types.values()))
        names, one_row = ", ".join(f"c{at}" for at in range(len(types))), f"({', '.join(['%s'] * len(types))})"
        for start in range(0, len(rows), ROWS_PER_STATEMENT):
            some = rows[start : start + ROWS_PER_STATEMENT]
            write = f"insert into {table}" if start else f"{create} as"
            given = f"select {typed} from (values {', '.join([one_row] * len(some))}) as given ({names})"
            self.run(f"{write.replace('%', '%%')} {given}", [value for row in some for value in row])


def query_tag(client: str, run_id: str, asset: str) -> str:
    return json.dumps({"client": client, "run": run_id, "asset": asset})


@dataclass(frozen=True)
class Account:
    identifier: str
    compute: str
    url: str | None

    @property
    def endpoint(self) -> Mapping[str, str]:
        """Empty unless the account is reached at another address than its usual one."""
        if self.url is None:
            return {}
        parts = urlsplit(self.url)
        return {"protocol": parts.scheme, "host": str(parts.hostname), "port": str(parts.port or 443)}

    @contextmanager
    def session(self, user: str, role: str, key: Key, tag: str, database: str | None = None) -> Iterator[Session]:
        os.environ.update(QUIET_ENVIRONMENT)
        resource = SnowflakeResource(
            account=self.identifier,
            user=user,
            role=role,
            warehouse=self.compute,
            database=database,
            authenticator="snowflake_jwt",
            autocommit=True,
            timezone="UTC",
            login_timeout=LOGIN_SECONDS,
            additional_snowflake_connection_args={
                **self.endpoint,
                # Given as bytes, it would be validated again at every sign-in.
                "private_key": key.loaded,
                "session_parameters": {"QUERY_TAG": tag},
            },
        )
        try:
            # The resource leaves its connection open after an error; closing it rolls back what was begun.
            with resource.get_connection() as connection, closing(connection):
                yield Session(connection)
        except Error as error:
            raise WarehouseError(f"Snowflake answered {user}: {error}") from error
