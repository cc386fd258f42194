"""Freezing a sheet's older rows, so that they can leave it, and undoing that."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from xo_data_dagster.errors import HeldBackError, XoDataError
from xo_data_dagster.landing.decisions import Archive, Unarchive
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
from xo_data_dagster.run.holds import standing_hold
from xo_data_dagster.run.published import read_ledger, read_published
from xo_data_dagster.run.refresh import absorb_landing
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.sql import date_literal


@dataclass(frozen=True)
class ArchivePlan:
    decision: Archive | Unarchive
    # For the operator to read before it is carried out.
    effects: list[str]


def plan_archive(tenant: Tenant, feed: Feed, before: date, batch_id: int | None = None) -> ArchivePlan:
    name, archives = feed.name, tenant.decisions.archives(feed.name)
    if feed not in DATED_SHEETS:
        raise XoDataError(f"Only {', '.join(sheet.name for sheet in DATED_SHEETS)} have dated rows to archive.")
    if before > tenant.today:
        raise XoDataError(f"{before} is after today, so rows that are yet to be typed would never count.")
    later = [archive for archive in archives if archive.before >= before]
    if later and (later[0].before == before or len(later) > 1):
        raise XoDataError(f"{name} is archived before {later[0].before} already. Name a later day, or use --undo.")
    if later and batch_id is not None:
        raise XoDataError(f"{name} is archived before {later[0].before} already. To freeze another batch, use --undo.")
    if later:
        batch_id = later[0].batch_id
        effects = [
            f"The archive before {later[0].before} will end before {before} instead.",
            _what_stops_counting(tenant, name, before),
        ]
    else:
        since = archives[-1].before if archives else date.min
        batch_id, effect = _snapshot_to_freeze(tenant, feed, since, before, batch_id)
        effects = [effect]
    return ArchivePlan(Archive(kind="archive", feed=name, before=before, batch_id=batch_id), effects)


def plan_undo(tenant: Tenant, feed: Feed) -> ArchivePlan:
    archives = tenant.decisions.archives(feed.name)
    if not archives:
        raise XoDataError(f"{feed.name} has no archive.")
    effects = [
        f"The archive before {archives[-1].before} will be undone.",
        _what_stops_counting(tenant, feed.name, archives[-2].before if archives[1:] else date.min),
    ]
    return ArchivePlan(Unarchive(kind="unarchive", feed=feed.name), effects)


def require_released(tenant: Tenant, feed: Feed, before: date) -> None:
    """After the build that follows an archive."""
    if (hold := standing_hold(tenant)) and feed.name in hold.sheets:
        raise XoDataError(
            f"Archived, but the sheet is still held back. {hold.of_sheet(feed.name)} "
            f"Copy its rows of {before} and after over, archive to a later day, or accept their loss."
        )


def _what_stops_counting(tenant: Tenant, name: str, since: date) -> str:
    sql = f"select count(*) from intermediate.int_scored_rows where feed = '{name}' and exclusion_reason is null"
    [(freed,)] = tenant.warehouse.query(tenant.code, f"{sql} and is_carried and kpi_date >= {date_literal(since)}").rows
    return (
        f"The days that it frees follow the sheet again. {freed:,} of their rows have left it, and will stop counting."
    )


def _snapshot_to_freeze(tenant: Tenant, feed: Feed, since: date, before: date, named: int | None) -> tuple[int, str]:
    """Unless one is named: the sheet as it is, or as it was at the last run if those days have since lost rows."""
    earlier = _published_snapshot(tenant, feed)
    with suppress(HeldBackError):
        extract(tenant, feed, None)
    absorb_landing(tenant)
    latest = _published_snapshot(tenant, feed)
    rows = _rows_by_snapshot(tenant, feed, since, before)
    days = f"before {before}" + (f" and from {since}" if since != date.min else "")
    if named is not None and named not in rows:
        raise XoDataError(
            f"No published snapshot of {feed.name} is batch {named}. "
            f"`xo-data batches --client {tenant.code} --feed {feed.name}` lists them."
        )
    chosen = named or (earlier if rows[earlier] > rows[latest] else latest)
    if not named and (undone := _undone_snapshot(tenant, feed)) and rows[undone] > rows[chosen]:
        raise XoDataError(
            f"{feed.name} has {rows[chosen]:,} rows dated {days}, and the undone archive had {rows[undone]:,}. "
            f"Say which to freeze: `--batch {chosen}` for the first, or `--batch {undone}` for the second."
        )
    if chosen == latest:
        told = f"{rows[latest]:,} rows of {feed.name} are dated {days}. They will stay, and no others will count."
        return latest, told
    return chosen, (
        f"{feed.name} now has {rows[latest]:,} rows dated {days}. The {rows[chosen]:,} that batch {chosen} had "
        f"will count again, and no others. To freeze it as it is now, add `--batch {latest}`."
    )


def _rows_by_snapshot(tenant: Tenant, feed: Feed, since: date, before: date) -> Counter[int]:
    """How many rows each published snapshot has on those days."""
    sql = (
        f"select valid_from_batch_id, batch_id, count(*) from silver.{feed.name} "
        f"where date >= {date_literal(since)} and date < {date_literal(before)} group by 1, 2"
    )
    stays = tenant.warehouse.query(tenant.code, sql).rows
    published = {batch_id for name, batch_id in read_ledger(tenant) if name == feed.name}
    standing = published - tenant.decisions.withdrawn(feed.name)
    return Counter({each: sum(n for first, last, n in stays if first <= each <= last) for each in standing})


def _undone_snapshot(tenant: Tenant, feed: Feed) -> int | None:
    """That of the last archive made, unless it still stands."""
    made = [act.batch_id for act in tenant.decisions.of(Archive) if act.feed == feed.name][-1:]
    standing = [archive.batch_id for archive in tenant.decisions.archives(feed.name)[-1:]]
    return made[0] if made and made != standing else None


def _published_snapshot(tenant: Tenant, feed: Feed) -> int:
    ledger = read_ledger(tenant) if read_published(tenant, tenant.code) else {}
    return max((batch_id for name, batch_id in ledger if name == feed.name), default=0)
