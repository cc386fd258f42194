"""What a published database holds of each feed: in all, and day by day."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.days import states_of
from xo_data_dagster.run.load.loading import Plan
from xo_data_dagster.tenants.tenant import Tenant


@dataclass(frozen=True)
class Day:
    rows: int = 0
    latest_batch: int = 0
    has_new_rows: bool = False


@dataclass(frozen=True)
class Holding:
    rows: int
    new_rows: int
    latest_batch: int
    # The last day up to today with a row.
    latest_day: date | None
    # The days that its vendor was asked for. For files, those from the first row to the last.
    days: dict[date, Day]


def holdings(tenant: Tenant, plan: Plan, new: Collection[tuple[str, int]]) -> dict[Feed, Holding]:
    """`plan` is that of the published build, and `new` the batches that this run added."""
    counts: dict[str, dict[date | None, Day]] = defaultdict(dict)
    sql = "select feed, kpi_date, row_count, latest_batch_id from intermediate.int_silver_counts"
    for name, day, rows, batch_id in tenant.warehouse.query(tenant.code, sql).rows if tenant.client else ():
        counts[name][day] = Day(int(rows), batch_id, (name, batch_id) in new)
    return {feed: _holding(tenant, feed, plan, counts[feed.name], new) for feed in tenant.feeds if feed in plan.batches}


def _holding(
    tenant: Tenant, feed: Feed, plan: Plan, counts: dict[date | None, Day], new: Collection[tuple[str, int]]
) -> Holding:
    # The journal's last entry lands after its build, and waits for the next.
    manifests = [
        batch.manifest
        for batch in plan.batches[feed]
        if batch.place in plan.absorbed or batch.place in new or not plan.absorbed
    ]
    today = tenant.today
    dated = sorted(day for day in counts if day and day <= today)
    if feed in tenant.sources and tenant.sources[feed].lag:
        known = sorted(states_of(tenant, feed, manifests))
    else:
        known = Window(dated[0], dated[-1]).days() if dated and feed.time_anchor else []
    # The roster and the journal are not in int_silver_counts.
    landed = sum(manifest.rows for manifest in (manifests[-1:] if feed.is_snapshot else manifests))
    return Holding(
        rows=sum(day.rows for day in counts.values()) if counts else landed,
        new_rows=sum(manifest.stored_rows for manifest in manifests if (feed.name, manifest.batch_id) in new),
        latest_batch=manifests[-1].batch_id if manifests else 0,
        latest_day=dated[-1] if dated else None,
        days={day: counts.get(day, Day()) for day in known if tenant.client and day >= tenant.client.start_date},
    )
