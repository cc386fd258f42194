"""Lets Dagster's SQLite storage work in any folder, a read-only one too.

Dagster pastes the folder into a URL, where `?` and `%20` mean something else, and has no setting for the URL.
Importing this module gives its three storages another way to make one.
"""

import os
from pathlib import Path
from typing import Any

import dagster as dg
import sqlalchemy
from dagster._core.instance.ref import InstanceRef
from dagster._core.storage.event_log.sqlite import sqlite_event_log
from dagster._core.storage.runs.sqlite import sqlite_run_storage
from dagster._core.storage.schedules.sqlite import sqlite_schedule_storage


class AnyFolderInstance(dg.DagsterInstance):
    """Named in dagster.yaml, it makes Dagster's own processes import this module before they open the storage."""

    config_defaults = staticmethod(InstanceRef.config_defaults)

    @classmethod
    def config_schema(cls) -> dict[str, Any]:
        return {}


def sqlite_url(base_dir: str, db_name: str) -> str:
    path = Path(base_dir).absolute() / f"{db_name}.db"
    if os.access(path.parent, os.W_OK):
        return sqlalchemy.URL.create("sqlite", database=str(path)).render_as_string()
    # Even a reader makes a log beside the file, unless one is there or it is told that the file stands still.
    reading = {"mode": "ro"} if path.with_name(f"{path.name}-wal").exists() else {"immutable": "1"}
    return sqlalchemy.URL.create("sqlite", database=path.as_uri(), query={"uri": "true", **reading}).render_as_string()


for storage in (sqlite_event_log, sqlite_run_storage, sqlite_schedule_storage):
    storage.create_db_conn_string = sqlite_url  # type: ignore[attr-defined]
