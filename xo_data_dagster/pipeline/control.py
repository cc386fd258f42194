"""The control schema: the client's settings as rows for dbt, and the ledger of batches."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from xo_data_dagster.config.client import DEFAULT_SCALES, whole_scale
from xo_data_dagster.config.sources import Scale
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.pipeline.days import states_of
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.source import Window
from xo_data_dagster.warehouse.interface import Workspace

SCHEMA = "control"
NUMBER = "decimal(18, 6)"


@dataclass(frozen=True)
class LedgerEntry:
    feed: str
    batch_id: int
    landed_at: datetime
    source_kind: str
    row_count: int
    checksum: str
    column_names: str
    new_headers: str | None
    # The settings that it was read with. When today's differ, Silver is rebuilt.
    reading: str
    is_absorbed: bool
    # This run absorbs it, so the checks judge its days.
    is_new: bool


LEDGER_TYPES = {
    "feed": "varchar",
    "batch_id": "bigint",
    "landed_at": "timestamp",
    "source_kind": "varchar",
    "row_count": "bigint",
    "checksum": "varchar",
    "column_names": "varchar",
    "new_headers": "varchar",
    "reading": "varchar",
    "is_absorbed": "boolean",
    "is_new": "boolean",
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


def write_settings(workspace: Workspace, owner: Owner, manifests: Mapping[Feed, Sequence[Manifest]]) -> None:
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
            {"feed": feed.name}
            | {f"{bound}_score": score for bound, score in _accepted_scale(feed, manifests.get(feed))}
            for feed in DEFAULT_SCALES
        ],
    )
    workspace.write_table(
        SCHEMA,
        "channel_spellings",
        {"spelling": "varchar", "channel": "varchar"},
        [{"spelling": spelling, "channel": channel} for spelling, channel in client.channels.items()],
    )
    lists = (
        {"topic_tags": client.sprout.topic_tags, "article_hosts": client.sprout.article_hosts} if client.sprout else {}
    )
    workspace.write_table(
        SCHEMA,
        "lists",
        {"list_name": "varchar", "item": "varchar"},
        [{"list_name": name, "item": item} for name, items in lists.items() for item in items],
    )


def _accepted_scale(feed: Feed, manifests: Sequence[Manifest] | None) -> Scale:
    """The scale with which the sheet was last read. A newer one may be meant for rows that have not landed."""
    given = manifests[-1].parts[0].settings["scale"] if manifests else None
    return whole_scale(feed, Scale.model_validate(given) if given else None)


def write_feeds(workspace: Workspace, owner: Owner, manifests: Mapping[Feed, Sequence[Manifest]]) -> None:
    workspace.write_table(
        SCHEMA,
        "feeds",
        {"feed": "varchar", "vendor": "varchar", "is_dated": "boolean"},
        [{"feed": feed.name, "vendor": feed.vendor, "is_dated": bool(feed.time_anchor)} for feed in owner.sources],
    )
    workspace.write_table(
        SCHEMA,
        "feed_days",
        {
            "feed": "varchar",
            "kpi_date": "date",
            "read_at": "timestamp",
            "is_complete": "boolean",
            "is_final": "boolean",
        },
        [
            {"feed": feed.name, "kpi_date": day}
            | asdict(state)
            | {"read_at": state.read_at.astimezone(UTC).replace(tzinfo=None)}
            for feed, batches in manifests.items()
            for day, state in states_of(owner, feed, batches).items()
        ],
    )


def write_run(workspace: Workspace, owner: Owner, window: Window | None) -> None:
    """The days that the checks judge, besides those with new rows. A run that names none keeps the last run's."""
    if window is None and workspace.has_table(SCHEMA, "run"):
        window = Window(*workspace.query(f"select first_day, last_day from {SCHEMA}.run").rows[0])
    days = asdict(window or Window(owner.today, owner.today)) | {"today": owner.today}
    workspace.write_table(SCHEMA, "run", dict.fromkeys(days, "date"), [days])
