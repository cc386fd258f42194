"""The control schema: settings, decisions and the ledger, as rows for dbt."""

import dataclasses
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.days import states_of
from xo_data_dagster.run.load.queue_settings import queue_settings
from xo_data_dagster.run.load.scales import dated_scales, latest_scale
from xo_data_dagster.run.load.unread_columns import UNREAD_COLUMNS, unread_columns
from xo_data_dagster.tenants.roster_names import codes_by_name
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.vendors.sheets.scales import DEFAULT_SCALES
from xo_data_dagster.vendors.vendor import LEFT_OUT
from xo_data_dagster.warehouse.interface import Record, Workspace

SQL_TYPES: dict[Any, str] = {
    str: "varchar",
    str | None: "varchar",
    int: "bigint",
    bool: "boolean",
    Decimal: "decimal(18, 6)",
    date: "date",
    datetime: "timestamp",
}
SCALE = {"min_score": Decimal, "max_score": Decimal, "satisfied_score": Decimal}
Landed = Mapping[Feed, Sequence[Manifest]]


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Any]
    rows: Sequence[Record]


def columns_of(record_class: Any) -> dict[str, Any]:
    return {field.name: field.type for field in dataclasses.fields(record_class)}


def one_row(**values: Any) -> Table:
    return Table({name: type(value) for name, value in values.items()}, [values])


def in_utc(instant: datetime) -> datetime:
    return instant.astimezone(UTC).replace(tzinfo=None)


def write(workspace: Workspace, tables: Mapping[str, Table]) -> None:
    for name, table in tables.items():
        types = {column: SQL_TYPES[kind] for column, kind in table.columns.items()}
        workspace.write_table("control", name, types, table.rows)


def settings_tables(tenant: Tenant, landed: Landed) -> dict[str, Table]:
    client = tenant.client
    if client is None:
        return {"settings": one_row(timezone=tenant.timezone)}
    described = {"client_code": tenant.code, "client_name": client.name, "timezone": client.timezone}
    # Another client's name can change whose a roster row is, so a new one must bring a build.
    described["all_names_hash"] = hashlib.sha256(repr(sorted(codes_by_name(tenant.home))).encode()).hexdigest()
    thresholds = {name: Decimal(value) for name, value in client.checks}
    kept = tenant.source_settings.vendors
    loaded = [vendor.key for vendor in VENDORS if vendor.key in kept and not landed.keys().isdisjoint(vendor.feeds)]
    lists = {name: items for key in loaded for name, items in kept[key].lists.items()}
    return {
        "settings": one_row(**described, start_date=client.start_date, **thresholds),
        "score_scales": Table(
            {"feed": str, **SCALE},
            [latest_scale(feed, landed.get(feed, [])) for feed in DEFAULT_SCALES],
        ),
        "dated_scales": Table(
            {"feed": str, "from_date": date, "before_date": date, **SCALE},
            [row for feed in DEFAULT_SCALES for row in dated_scales(tenant, feed, landed.get(feed, []))],
        ),
        "unread_columns": Table(
            UNREAD_COLUMNS, [row for feed in DEFAULT_SCALES for row in unread_columns(feed, landed.get(feed, []))]
        ),
        "channel_spellings": Table(
            {"spelling": str, "channel": str},
            [{"spelling": spelling, "channel": channel} for spelling, channel in client.channels.items()],
        ),
        "statuses": Table(
            {"status": str, "status_class": str},
            [{"status": status, "status_class": name} for status, name in client.statuses.classified()],
        ),
        **{name: Table(*table) for name, table in queue_settings(client).items()},
        "lists": Table(
            {"list_name": str, "item": str},
            [{"list_name": name, "item": item} for name, items in lists.items() for item in items],
        ),
        "feeds": Table(
            {
                "feed": str,
                "vendor": str,
                "is_dated": bool,
                "is_configured": bool,
                "is_left_out": bool,
                "is_extra": bool,
            },
            [
                {
                    "feed": feed.name,
                    "vendor": feed.vendor,
                    "is_dated": bool(feed.time_anchor),
                    "is_configured": feed in tenant.sources,
                    "is_left_out": feed.name in lists.get(LEFT_OUT, ()),
                    "is_extra": feed.is_extra,
                }
                for feed in landed
                if feed is not FIGURES
            ],
        ),
    }


def feed_days(tenant: Tenant, landed: Landed) -> Table:
    return Table(
        {"feed": str, "kpi_date": date, "read_at": datetime, "is_complete": bool, "is_final": bool},
        [
            {"feed": feed.name, "kpi_date": day, **asdict(state), "read_at": in_utc(state.read_at)}
            for feed in landed
            for day, state in states_of(tenant, feed, landed[feed]).items()
        ],
    )


def archives(tenant: Tenant, landed: Landed) -> Table:
    """Each freezes the days since the one before."""
    rows = []
    for feed in DEFAULT_SCALES:
        from_date = date(1900, 1, 1)
        for archive in tenant.decisions.archives(feed.name) if feed in landed else ():
            period = {"from_date": from_date, "before_date": archive.before}
            rows.append({"feed": feed.name, "batch_id": archive.batch_id, **period})
            from_date = archive.before
    return Table({"feed": str, "batch_id": int, "from_date": date, "before_date": date}, rows)


def reported_periods(tenant: Tenant, kind: str) -> Table:
    """The latest closing of each month, or review of each week."""
    latest = {
        decision.act.first_day: decision.act.model_dump(exclude={"kind", "figures"})
        | {"marked_at": in_utc(decision.made_at)}
        for decision in tenant.decisions.all()
        if isinstance(decision.act, ReportedPeriod) and decision.act.kind == kind
    }
    return Table(
        {"first_day": date, "last_day": date, "publication": int, "marked_at": datetime}, list(latest.values())
    )
