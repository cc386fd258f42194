"""Freezing a sheet's older rows, so that they can leave it, and undoing that."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from xo_data_dagster.errors import HeldBackError, XoDataError
from xo_data_dagster.landing.decisions import Archive, Unarchive
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.extract.one_feed import extract, extract_if_nothing_is_lost
from xo_data_dagster.run.extract.sheet_guards import DATED_SHEETS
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
        extract_if_nothing_is_lost(tenant, feed)
        absorb_landing(tenant)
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


def carry_out(tenant: Tenant, feed: Feed, plan: ArchivePlan) -> None:
    tenant.decisions.add(plan.decision)
    if isinstance(plan.decision, Unarchive):
        return
    try:
        extract(tenant, feed, None)
    except HeldBackError as held:
        raise XoDataError(
            f"Archived, but the sheet is still held back. {held} "
            f"Copy its rows of {plan.decision.before} and after over, archive to a later day, or accept their loss."
        ) from held


def _what_stops_counting(tenant: Tenant, name: str, since: date) -> str:
    sql = f"select count(*) from intermediate.int_scored_rows where feed = '{name}' and exclusion_reason is null"
    [(freed,)] = tenant.warehouse.query(tenant.code, f"{sql} and is_carried and kpi_date >= {date_literal(since)}").rows
    return (
        f"The days that it frees follow the sheet again. {freed:,} of their rows have left it, and will stop counting."
    )


def _snapshot_to_freeze(tenant: Tenant, feed: Feed, since: date, before: date) -> tuple[int, str]:
    """The latest, unless these days left it unasked: a short tab that moved on, or an archive that was taken back."""
    snapshots = tenant.landing(feed).manifests()
    sql = (
        f"select valid_from_batch_id, batch_id, count(*) from silver.{feed.name} "
        f"where date >= {date_literal(since)} and date < {date_literal(before)} group by 1, 2"
    )
    stays = tenant.warehouse.query(tenant.code, sql).rows
    rows = {each.batch_id: sum(n for first, last, n in stays if first <= each.batch_id <= last) for each in snapshots}
    latest, days = snapshots[-1].batch_id, f"before {before}" + (f" and from {since}" if since != date.min else "")
    made = [act for act in tenant.decisions.of(Archive) if act.feed == feed.name]
    was_taken_back = len(made) > len(tenant.decisions.archives(feed.name))
    for earlier, following in reversed(list(pairwise(snapshots))):
        if 2 * max(rows[following.batch_id], rows[latest]) < rows[earlier.batch_id]:
            if following.accepted or not (following.lost_rows or was_taken_back):
                break
            return earlier.batch_id, (
                f"{feed.name} now has {rows[latest]:,} rows dated {days}. The {rows[earlier.batch_id]:,} "
                f"that batch {earlier.batch_id} had will count again, and no others."
            )
    return latest, f"{rows[latest]:,} rows of {feed.name} are dated {days}. They will stay, and no others will count."
