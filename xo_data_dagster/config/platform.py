"""platform.yaml"""

import os
import re
from typing import Self

from pydantic import Field, model_validator

from xo_data_dagster.config.automation import PlatformSlack
from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import Identifier, Origin, VariableName
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.vendors.sheets.settings import SheetParts, check_sheet
from xo_data_dagster.vendors.vendor import GoogleSettings

# How `xo-data ui` tells its sensors where it listens.
UI_PORT_VARIABLE = "XO_DATA_UI_PORT"
UI_PORT = 3000


def local_ui_url() -> str:
    return f"http://127.0.0.1:{os.environ.get(UI_PORT_VARIABLE, UI_PORT)}"


class S3Landing(Settings):
    bucket: str = Field(description="xo-data-landing", pattern=r"^[a-z0-9][a-z0-9.-]+$")
    prefix: str = ""
    region: str | None = None
    endpoint_url: Origin | None = None
    # Off by default, so that nothing asks a cloud's metadata service unbidden.
    use_instance_role: bool = False

    @property
    def folder(self) -> str:
        return f"{self.prefix.strip('/')}/".lstrip("/")


class Snowflake(Settings):
    account: str = Field(description="myorg-myaccount", pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")
    storage_role_arn: str = Field(
        description="arn:aws:iam::123456789012:role/xo-data-snowflake",
        pattern=r"^arn:[a-z-]+:iam::\d+:role/[\w+=,.@/-]+$",
    )
    key_env: VariableName = "SNOWFLAKE_KEY"
    passphrase_env: VariableName | None = None
    compute: Identifier = "XO_DATA_WH"
    # Before every database, role and user, so that two homes can share an account.
    name_prefix: Identifier = ""
    url: Origin | None = None
    # For `provision --apply` and `verify` alone.
    admin_user: str | None = None
    admin_role: Identifier = "ACCOUNTADMIN"
    admin_key_env: VariableName = "SNOWFLAKE_ADMIN_KEY"
    admin_passphrase_env: VariableName | None = None


class Retries(Settings):
    # With these, the waits add up to over a minute, in which a quota refills.
    attempts: int = Field(default=6, ge=1, le=10)
    first_wait_seconds: float = Field(default=2, ge=0, le=60)


class Platform(Settings):
    roster: SheetParts = Field(description="{file: sources/roster.csv}")
    landing: S3Landing | None = None
    warehouse: Snowflake | None = None
    # Past this, DuckDB works through the disk.
    duckdb_memory: str = Field(default="3GB", pattern=r"^[1-9][0-9]* ?[MG]B$")
    # By default, as many as the memory holds.
    max_runs_at_once: int | None = Field(default=None, ge=1)
    google: GoogleSettings = GoogleSettings()
    retries: Retries = Retries()
    slack: PlatformSlack | None = None
    # What an alert starts with, and where its link leads.
    label: str = "xo-data"
    ui_url: str = Field(default_factory=local_ui_url, pattern=r"^https?://[^\s<>|]*[^\s<>|/]$")
    heartbeat_url_env: VariableName | None = None
    sensor_seconds: int = Field(default=30, ge=1)
    hung_after_minutes: float = Field(default=60, gt=0)

    @model_validator(mode="after")
    def _check_roster(self) -> Self:
        check_sheet(ROSTER, self.roster, "roster")
        return self

    @model_validator(mode="after")
    def _snowflake_reads_s3(self) -> Self:
        if self.warehouse and not self.landing:
            raise mistake("landing", "is missing. Snowflake loads from S3: add it, as in `landing: {bucket: NAME}`.")
        if self.warehouse and self.landing and not re.fullmatch(r"[\w./-]*", self.landing.prefix, re.ASCII):
            raise mistake("landing.prefix", "can have letters, digits and . _ - / alone, since a stage names it.")
        return self
