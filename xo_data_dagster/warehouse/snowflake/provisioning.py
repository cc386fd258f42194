"""The statements that prepare an account, and the policies that go with them. Running them twice changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from xo_data_dagster.warehouse.custom.interface import CUSTOM, TABLES
from xo_data_dagster.warehouse.interface import CORE
from xo_data_dagster.warehouse.snowflake.names import PUBLISHED_SCHEMAS, Names
from xo_data_dagster.warehouse.sql import literal

# Set on each service user, so that no setting of the account can change a result.
SESSION_PARAMETERS = (
    "timezone = 'UTC'",
    "week_start = 1",
    "timestamp_type_mapping = 'TIMESTAMP_NTZ'",
    "date_input_format = 'AUTO'",
    "timestamp_input_format = 'AUTO'",
    "quoted_identifiers_ignore_case = false",
    "default_null_ordering = 'LAST'",
    "autocommit = true",
    "abort_detached_query = true",
)


@dataclass(frozen=True)
class Provisioning:
    prefix: str
    compute: str
    bucket: str
    # Landing's folder in the bucket, ending in a slash, or empty.
    folder: str
    storage_role_arn: str
    # Without it the users are made, and cannot sign in.
    public_key: str | None

    @property
    def integration(self) -> str:
        return f"{self.prefix}XO_DATA_LANDING"

    def shared(self) -> Iterator[str]:
        integration, location = self.integration, literal(f"s3://{self.bucket}/{self.folder}")
        access = f"storage_aws_role_arn = {literal(self.storage_role_arn)} storage_allowed_locations = ({location})"
        # The default, a second generation with query acceleration, costs more, and a run mostly waits on round trips.
        yield (
            f"create warehouse if not exists {self.compute} warehouse_size = 'XSMALL' generation = '1' "
            "enable_query_acceleration = false auto_suspend = 60 auto_resume = true initially_suspended = true"
        )
        # Replacing it would change its external id and cut off every stage.
        yield (
            f"create storage integration if not exists {integration} "
            f"type = external_stage storage_provider = 'S3' enabled = true {access}"
        )
        yield f"alter storage integration {integration} set {access}"

    def owners(self, codes: Sequence[str], integration: str) -> Iterator[str]:
        for code in [CORE, *codes]:
            names = Names(self.prefix, code)
            yield from self._identities(names)
            yield from self._databases(names)
            # No role of ours may use the integration, so a stage is the only way into the bucket.
            url = literal(f"s3://{self.bucket}/{self.folder}{code}/")
            yield f"create or replace stage {names.stage} url = {url} storage_integration = {integration}"
            yield f"grant usage on stage {names.stage} to role {names.loader}"
            if code != CORE:
                yield from self._roster_share(names)

    def removal(self, codes: Sequence[str]) -> Iterator[str]:
        for code in [*codes, CORE]:
            names = Names(self.prefix, code)
            yield from (f"drop database if exists {database}" for database in (names.workspace, names.database))
            yield f"drop user if exists {names.user}"
            yield from (f"drop role if exists {role}" for role in (names.loader, names.inspector, names.reader))

    def policy(self, may_write: bool) -> dict[str, Any]:
        """For the role that Snowflake assumes, or, with writing, for XO-Data itself."""
        bucket = f"arn:aws:s3:::{self.bucket}"
        actions = ["s3:PutObject", "s3:DeleteObject"] if may_write else ["s3:GetObjectVersion"]
        listing = {"StringLike": {"s3:prefix": [f"{self.folder}*"]}}
        return {
            "Version": "2012-10-17",
            "Statement": [
                {"Effect": "Allow", "Action": ["s3:GetObject", *actions], "Resource": f"{bucket}/{self.folder}*"},
                {"Effect": "Allow", "Action": ["s3:ListBucket"], "Resource": bucket, "Condition": listing},
                {"Effect": "Allow", "Action": ["s3:GetBucketLocation"], "Resource": bucket},
            ],
        }

    def trust_policy(self, snowflake_user: str, external_id: str) -> dict[str, Any]:
        statement = {
            "Effect": "Allow",
            "Principal": {"AWS": snowflake_user},
            "Action": "sts:AssumeRole",
            "Condition": {"StringEquals": {"sts:ExternalId": external_id}},
        }
        return {"Version": "2012-10-17", "Statement": [statement]}

    def _identities(self, names: Names) -> Iterator[str]:
        for role in (names.loader, names.inspector, names.reader):
            yield f"create role if not exists {role}"
            yield f"grant role {role} to role sysadmin"
            yield f"grant usage on warehouse {self.compute} to role {role}"
        yield f"create user if not exists {names.user} type = service"
        yield f"alter user {names.user} set default_role = {names.loader} default_secondary_roles = ()"
        yield f"alter user {names.user} set {' '.join(SESSION_PARAMETERS)}"
        if self.public_key:
            yield f"alter user {names.user} set rsa_public_key = {literal(self.public_key)}"
        yield from (f"grant role {role} to user {names.user}" for role in (names.loader, names.inspector, names.reader))

    def _databases(self, names: Names) -> Iterator[str]:
        for database in (names.database, names.workspace):
            # Text must compare by code point, whatever the account's collation.
            yield f"create database if not exists {database} default_ddl_collation = ''"
        yield f"grant usage, create schema on database {names.workspace} to role {names.loader}"
        for role in (names.loader, names.inspector, names.reader):
            yield f"grant usage on database {names.database} to role {role}"
        for layer in (*PUBLISHED_SCHEMAS, *(() if names.owner == CORE else (CUSTOM, TABLES))):
            schema = f"{names.database}.{layer.upper()}"
            yield from _schema(schema, names.loader)
            yield from _reading(schema, names.inspector)
            if layer in ("gold", CUSTOM):
                yield from _reading(schema, names.reader)

    def _roster_share(self, names: Names) -> Iterator[str]:
        yield from _schema(names.roster_schema, names.core.loader)
        yield f"grant usage on database {names.core.database} to role {names.loader}"
        yield from _reading(names.roster_schema, names.loader)


def _schema(schema: str, writer: str) -> Iterator[str]:
    # With managed access, the writer cannot pass on what it makes.
    yield f"create schema if not exists {schema} with managed access"
    yield f"grant usage, create table, create view on schema {schema} to role {writer}"


def _reading(schema: str, role: str) -> Iterator[str]:
    yield f"grant usage on schema {schema} to role {role}"
    for objects in ("all tables", "future tables", "all views", "future views"):
        yield f"grant select on {objects} in schema {schema} to role {role}"
