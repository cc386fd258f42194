"""The control schema: the client's settings as rows for dbt, and the ledger of batches."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from xo_data_dagster.config.client import DEFAULT_SCALES
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.warehouse.interface import Workspace

SCHEMA = "control"
NUMBER = "decimal(18, 6)"


@dataclass(frozen=True)
class LedgerEntry:
    feed: str
    batch_id: int
    landed_at: datetime
    row_count: int
    checksum: str
    column_names: str
    # The settings that it was read with. When today's differ, Silver is rebuilt.
    reading: str
    is_absorbed: bool


LEDGER_TYPES = {
    "feed": "varchar",
    "batch_id": "bigint",
    "landed_at": "timestamp",
    "row_count": "bigint",
    "checksum": "varchar",
    "column_names": "varchar",
    "reading": "varchar",
    "is_absorbed": "boolean",
}


def read_ledger(workspace: Workspace) -> list[LedgerEntry]:
    if not workspace.has_table(SCHEMA, "batches"):
        return []
    result = workspace.query(f"select {', '.join(LEDGER_TYPES)} from {SCHEMA}.batches")
    return [LedgerEntry(*row) for row in result.rows]


def write_ledger(workspace: Workspace, entries: Sequence[LedgerEntry]) -> None:
    workspace.write_table(SCHEMA, "batches", LEDGER_TYPES, [asdict(entry) for entry in entries])


def built_by(workspace: Workspace) -> str | None:
    """The version of the code that last built this database."""
    if not workspace.has_table(SCHEMA, "build"):
        return None
    return str(workspace.query(f"select code_version from {SCHEMA}.build").rows[0][0])


def write_built_by(workspace: Workspace, code_version: str) -> None:
    workspace.write_table(SCHEMA, "build", {"code_version": "varchar"}, [{"code_version": code_version}])


def write_settings(workspace: Workspace, owner: Owner) -> None:
    client = owner.client
    if client is None:
        workspace.write_table(SCHEMA, "settings", {"timezone": "varchar"}, [{"timezone": owner.timezone}])
        return
    described = {"client_code": owner.code, "client_name": client.name, "timezone": client.timezone}
    thresholds = client.checks.model_dump()
    workspace.write_table(
        SCHEMA,
        "settings",
        dict.fromkeys(described, "varchar") | {"start_date": "date"} | dict.fromkeys(thresholds, NUMBER),
        [described | {"start_date": client.start_date} | thresholds],
    )
    workspace.write_table(
        SCHEMA,
        "score_scales",
        {"feed": "varchar", "min_score": NUMBER, "max_score": NUMBER, "satisfied_score": NUMBER},
        [
            {"feed": feed.name} | {f"{bound}_score": score for bound, score in client.sheets.scale(feed)}
            for feed in DEFAULT_SCALES
        ],
    )
    workspace.write_table(
        SCHEMA,
        "channel_spellings",
        {"spelling": "varchar", "channel": "varchar"},
        [{"spelling": spelling, "channel": channel} for spelling, channel in client.channels.items()],
    )
