"""Freezing a sheet's older rows, so that they can leave it, and undoing that."""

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


def plan_archive(tenant: Tenant, feed: Feed, before: date) -> ArchivePlan:
    name, archives = feed.name, tenant.decisions.archives(feed.name)
    if feed not in DATED_SHEETS:
        raise XoDataError(f"Only {', '.join(sheet.name for sheet in DATED_SHEETS)} have dated rows to archive.")
    if before > tenant.today:
        raise XoDataError(f"{before} is after today, so rows that are yet to be typed would never count.")
    later = [archive for archive in archives if archive.before >= before]
    if later and (later[0].before == before or len(later) > 1):
        raise XoDataError(f"{name} is archived before {later[0].before} already. Name a later day, or use --undo.")
    if later:
        batch_id = later[0].batch_id
        effects = [
            f"The archive before {later[0].before} will end before {before} instead.",
            _what_stops_counting(tenant, name, before),
        ]
    else:
        batch_id, effect = _snapshot_to_freeze(tenant, feed, archives[-1].before if archives else date.min, before)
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


def _snapshot_to_freeze(tenant: Tenant, feed: Feed, since: date, before: date) -> tuple[int, str]:
    """The fullest of three: the sheet as it is now, as it was last published, and as an undone archive had it."""
    earlier = _published_snapshot(tenant, feed)
    with suppress(HeldBackError):
        extract(tenant, feed, None)
    absorb_landing(tenant)
    latest = _published_snapshot(tenant, feed)
    made = [act.batch_id for act in tenant.decisions.of(Archive) if act.feed == feed.name]
    sql = (
        f"select valid_from_batch_id, batch_id, count(*) from silver.{feed.name} "
        f"where date >= {date_literal(since)} and date < {date_literal(before)} group by 1, 2"
    )
    stays = tenant.warehouse.query(tenant.code, sql).rows
    is_last_undone = made[-1:] != [archive.batch_id for archive in tenant.decisions.archives(feed.name)[-1:]]
    candidates = {latest, earlier, *(made[-1:] if is_last_undone else ())} - tenant.decisions.withdrawn(feed.name)
    rows = {each: sum(n for first, last, n in stays if first <= each <= last) for each in candidates}
    fullest = max(candidates, key=lambda each: (rows[each], each))
    days = f"before {before}" + (f" and from {since}" if since != date.min else "")
    if fullest == latest:
        told = f"{rows[latest]:,} rows of {feed.name} are dated {days}. They will stay, and no others will count."
        return latest, told
    return fullest, (
        f"{feed.name} now has {rows[latest]:,} rows dated {days}. The {rows[fullest]:,} "
        f"that batch {fullest} had will count again, and no others."
    )


def _published_snapshot(tenant: Tenant, feed: Feed) -> int:
    ledger = read_ledger(tenant) if read_published(tenant, tenant.code) else {}
    return max((batch_id for name, batch_id in ledger if name == feed.name), default=0)
