"""Joins platform.yaml to Snowflake: the warehouse for runs, and what an administrator needs."""

from contextlib import AbstractContextManager

from xo_data_dagster.config.platform import Platform, Snowflake
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.warehouse.snowflake.provisioning import Provisioning
from xo_data_dagster.warehouse.snowflake.session import Account, Key, Session, query_tag
from xo_data_dagster.warehouse.snowflake.warehouse import SnowflakeWarehouse

# Stands in for what a home on DuckDB has not set yet.
EXAMPLE = Snowflake(account="myorg-myaccount", storage_role_arn="arn:aws:iam::123456789012:role/xo-data-snowflake")
EXAMPLE_BUCKET = "your-landing-bucket"


def snowflake_warehouse(settings: Snowflake) -> SnowflakeWarehouse:
    account = Account(settings.account, settings.compute, settings.url)
    return SnowflakeWarehouse(account, Key(settings.key_env, settings.passphrase_env), settings.name_prefix)


def provisioning_of(platform: Platform) -> Provisioning:
    settings, landing = platform.warehouse or EXAMPLE, platform.landing
    key = snowflake_warehouse(settings).key
    return Provisioning(
        prefix=settings.name_prefix,
        compute=settings.compute,
        bucket=landing.bucket if landing else EXAMPLE_BUCKET,
        folder=landing.folder if landing else "",
        storage_role_arn=settings.storage_role_arn,
        public_key=key.public if key.is_set else None,
    )


def admin_session(platform: Platform) -> AbstractContextManager[Session]:
    settings = platform.warehouse
    if settings is None or settings.admin_user is None:
        raise ConfigError(
            "platform.yaml: this needs `warehouse`, with `admin_user`: a Snowflake user who can make databases, "
            "users, roles and integrations."
        )
    warehouse = snowflake_warehouse(settings)
    # Asked for now, so that no user is made who could not sign in.
    warehouse.key.public  # noqa: B018
    key = Key(settings.admin_key_env, settings.admin_passphrase_env)
    return warehouse.account.session(settings.admin_user, settings.admin_role, key, query_tag("", "", "provision"))
