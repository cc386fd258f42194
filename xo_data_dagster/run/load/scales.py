"""Which scale each day of a QA or CSAT sheet is read on."""

from collections.abc import Iterator, Sequence
from datetime import date

from xo_data_dagster.landing.manifest import Manifest
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.scales import Scale, stored_scales
from xo_data_dagster.warehouse.interface import Record

# No row outside these days counts.
FIRST_DAY, END = date(1900, 1, 1), date(2100, 1, 1)


def latest_scale(feed: Feed, snapshots: Sequence[Manifest]) -> Record:
    return _row(feed, _scales(feed, snapshots)[-1])


def dated_scales(tenant: Tenant, feed: Feed, snapshots: Sequence[Manifest]) -> Iterator[Record]:
    """Every day is in exactly one row. An archived day keeps the scale that its snapshot gave it."""
    periods = [
        (archive.before, [each for each in snapshots if each.batch_id <= archive.batch_id])
        for archive in (tenant.decisions.archives(feed.name) if snapshots else ())
    ]
    start = FIRST_DAY
    for end, deciding in [*periods, (END, snapshots)]:
        scales = _scales(feed, deciding)
        for scale, following in zip(scales, [*(each.first_day for each in scales[1:]), None], strict=True):
            before = min(end, following or end)
            if start < before:
                yield {**_row(feed, scale), "from_date": start, "before_date": before}
                start = before


def _scales(feed: Feed, snapshots: Sequence[Manifest]) -> list[Scale]:
    """Those with which the sheet was last read. A newer one may be meant for rows that have not landed."""
    return stored_scales(feed, snapshots[-1].parts[0].settings["scale"] if snapshots else None)


def _row(feed: Feed, scale: Scale) -> Record:
    return {"feed": feed.name, "min_score": scale.min, "max_score": scale.max, "satisfied_score": scale.satisfied}
