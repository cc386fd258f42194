"""Counted work does not vanish unasked. dbt finds what a build would lose; this supplies it, and words the hold."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from itertools import groupby

from xo_data_dagster.landing.decisions import AcceptedLoss, Archive, Unarchive, Withdrawal
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.holds import Loss
from xo_data_dagster.run.load import control
from xo_data_dagster.run.load.control import Table
from xo_data_dagster.run.load.loading import Plan
from xo_data_dagster.run.publish.journal import InputVersions, LastPublication
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.interface import CORE, Record, Workspace

Snapshots = Mapping[Feed, set[int]]
LOST = "intermediate.int_lost_records"
COPIES = {"published_records": "intermediate.int_metric_records", "published_losses": LOST}
HELD = f"""
    select
        metric, records, sheet, month_start_date, published_count, reason, fault, source_file, row_to_see,
        sum(lost_count) over (partition by metric, month_start_date, reason) as lost_count
    from {LOST}
    where is_held
    qualify row_number() over (partition by metric, month_start_date, reason order by source_file, row_to_see) = 1
    order by metric, month_start_date, 10 desc, reason
"""


@contextmanager
def beside_last_publication(workspace: Workspace, is_published: bool) -> Iterator[None]:
    """The copies are emptied afterwards, so that they are not published."""
    empty = dict.fromkeys(COPIES, Table({"source_file": str}, []))
    control.write(workspace, empty)
    for copy, table in COPIES.items() if is_published else ():
        workspace.copy_published(table, f"control.{copy}")
    yield
    control.write(workspace, empty)


def tables(tenant: Tenant, plan: Plan, last: LastPublication, versions: InputVersions) -> dict[str, Table]:
    """A decision bears on the first publication after it, and on no other."""
    acts = [decision.act for decision in tenant.decisions.all()[last.decision_count :]]
    accepted = {
        (each.metric, each.month): each.count for act in acts if isinstance(act, AcceptedLoss) for each in act.losses
    }
    of_roster = Tenant.of(tenant.home, CORE).decisions.all()
    acts += [decision.act for decision in of_roster if control.in_utc(decision.made_at) > last.at]
    decided = {act.feed for act in acts if isinstance(act, Archive | Unarchive)}
    decided |= {act.feed for act in acts if isinstance(act, Withdrawal) and act.batch_ids[0] <= last.batch_of(act.feed)}
    # A decision does not speak for a snapshot or a setting that came with it.
    decided -= {feed.name for feed in _unpublished_snapshots(tenant, plan, last)}
    if versions["settings"] != last.versions.get("settings"):
        decided &= {act.feed for act in acts if isinstance(act, Withdrawal) and act.is_whole_feed}
    return {
        "accepted_losses": Table(
            {"metric": str, "month_start_date": date, "lost_count": int},
            [{"metric": at[0], "month_start_date": at[1], "lost_count": count} for at, count in accepted.items()],
        ),
        "decided_feeds": Table({"feed": str}, [{"feed": name} for name in sorted(decided)]),
    }


def suspected_snapshots(tenant: Tenant, plan: Plan, last: LastPublication, losses: list[Loss]) -> Snapshots:
    """None, unless each loss is of a sheet that has new ones."""
    names = {loss.sheet for loss in losses}
    sheets = {feed: ids for feed, ids in _unpublished_snapshots(tenant, plan, last).items() if feed.name in names}
    return sheets if len(sheets) == len(names) else {}


def _unpublished_snapshots(tenant: Tenant, plan: Plan, last: LastPublication) -> Snapshots:
    """Those that a build can do without. One that an archive froze, or a withdrawal landed again, is not new."""
    unpublished = {}
    for feed, manifests in plan.landed.items():
        if feed.is_snapshot:
            frozen = (archive.batch_id for archive in tenant.decisions.archives(feed.name))
            settled = max([last.batch_of(feed.name), *frozen])
            if later := {each.batch_id for each in manifests if each.batch_id > settled and not each.is_copy}:
                unpublished[feed] = later
    return unpublished


def held_losses(workspace: Workspace) -> list[Loss]:
    losses = []
    for _, group in groupby(workspace.query(HELD).records(), lambda row: (row["metric"], row["month_start_date"])):
        first, *_ = reasons = list(group)
        count, month = sum(int(row["lost_count"]) for row in reasons), first["month_start_date"]
        text = (
            f"{count:,} of the {first['published_count']:,} {first['records']} published for {month:%B %Y} would stop "
            f"counting: {'; '.join(map(_reason, reasons))}."
        )
        losses.append(Loss(first["metric"], month, count, first["sheet"], text))
    return losses


def news(workspace: Workspace) -> str:
    """What has changed since the last publication, and may be the cause."""
    feeds = f"select feed from {LOST} where is_held union select '{ROSTER.name}'"
    sql = f"select cause from control.causes where feed is null or feed in ({feeds}) order by cause"
    return "; ".join(cause for (cause,) in workspace.query(sql).rows)


def _reason(row: Record) -> str:
    count, place = f"{int(row['lost_count']):,}", f"row {row['row_to_see']} of {row['source_file']}"
    if row["reason"] == "fewer":
        return "the last database is not there to say which"
    if row["reason"] == "gone":
        return f"{count} no longer in their source (the first was {place})"
    fault = f", where {row['fault']}" if row["fault"] else ""
    return f"{count} now {row['reason']} (the first is {place}{fault})"
