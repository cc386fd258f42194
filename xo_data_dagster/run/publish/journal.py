"""The journal of what was published: what a build needs to extend it, and landing what the build found."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Literal

from xo_data_dagster.landing.closed_figures import ClosedFigure
from xo_data_dagster.landing.decisions import Archive, Erasure, ReportedPeriod, Unarchive, Withdrawal
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.load import control
from xo_data_dagster.run.load.control import Table
from xo_data_dagster.run.load.loading import Plan
from xo_data_dagster.run.published import Published, read_published
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.journal.feeds import FIGURES
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.interface import Record

REPORTED = "intermediate.int_reported_figures"
# The last batch of each feed, the number of decisions, and digests of the settings and code.
InputVersions = Mapping[str, int | str]
MOST_NAMED_FILES = 2
RESTATING_SETTINGS = {
    "name",
    "timezone",
    "channels",
    "statuses",
    "service_levels",
    "business_hours",
    *(vendor.key for vendor in VENDORS),
}


@dataclass(frozen=True)
class LastPublication:
    versions: InputVersions
    at: datetime

    @classmethod
    def of(cls, plan: Plan, published: Published | None) -> "LastPublication":
        entries = plan.landed[FIGURES]
        journalled_at = control.in_utc(entries[-1].read_at) if entries else None
        # A publication that changed no figure has no entry.
        if published and journalled_at and published.built_at > journalled_at:
            return cls(json.loads(published.basis), published.built_at)
        if journalled_at:
            return cls(entries[-1].parts[0].settings["basis"], journalled_at)
        return cls({}, control.in_utc(datetime.now(UTC)))

    @property
    def decision_count(self) -> int:
        return int(self.versions.get("decisions", 0))

    def batch_of(self, feed: str) -> int:
        return int(self.versions.get(feed, 0))


def last_publication(tenant: Tenant) -> int:
    return len(tenant.landing(FIGURES).batch_ids())


def record_reported_period(
    tenant: Tenant, kind: Literal["close", "review"], days: Window, figures: Sequence[ClosedFigure] = ()
) -> None:
    """Notes that these days were invoiced or reviewed on the figures that are published now."""
    published = read_published(tenant, tenant.code)
    publication = published.publication if published else 0
    act = ReportedPeriod(
        kind=kind, first_day=days.first_day, last_day=days.last_day, publication=publication, figures=list(figures)
    )
    earlier = [
        other
        for other in tenant.decisions.of(ReportedPeriod)
        if (other.kind, other.first_day) == (kind, days.first_day)
    ]
    if earlier[-1:] != [act]:
        tenant.decisions.add(act)


def input_versions(tenant: Tenant, plan: Plan, core: Published | None) -> InputVersions:
    last_batches = {feed.name: batches[-1].batch_id for feed, batches in plan.landed.items() if batches}
    settings = repr(tenant.client and tenant.client.model_dump(include=RESTATING_SETTINGS))
    return last_batches | {
        **({ROSTER.name: json.loads(core.basis).get(ROSTER.name, 0)} if core else {}),
        "decisions": len(tenant.decisions.all()),
        "settings": hashlib.sha256(settings.encode()).hexdigest()[:16],
        "release": code_version(),
    }


def tables(
    tenant: Tenant, plan: Plan, last: LastPublication, versions: InputVersions, now: datetime
) -> dict[str, Table]:
    before = last.versions
    return {
        "publication": control.one_row(
            publication=last_publication(tenant) + 1,
            published_at=now,
            previous_at=last.at,
            is_new_release=versions["release"] != before.get("release"),
        ),
        "causes": Table(
            {"feed": str, "first_batch_id": int, "cause": str}, list(_causes(tenant, plan, before, versions))
        ),
        "reviews": control.reported_periods(tenant, "review"),
        "closed_figures": _closed_figures(tenant),
    }


def record(tenant: Tenant, published: Published) -> None:
    """Lands the published build's entry, if it has one. A run that was killed before it could leaves it to the next."""
    landing = tenant.landing(FIGURES)
    if published.publication != last_publication(tenant) + 1:
        return
    headers = [column.name for column in FIGURES.columns]
    found = tenant.warehouse.query(
        tenant.code,
        f"select {', '.join(headers)} from {REPORTED} where publication = {published.publication} order by 2, 3, 4, 5",
    )
    cells = (["" if value is None else str(value) for value in row] for row in found.rows)
    with landing.writing():
        file = landing.stage(headers, enumerate(cells, start=2))
        part = Part(
            source=f"publication {published.publication}",
            headers=headers,
            rows=file.rows,
            sha256=file.sha256,
            positions={name: at for at, name in enumerate(headers)},
            settings={"basis": json.loads(published.basis)},
        )
        landing.commit([(file, part)], source_kind="api", read_at=published.built_at.replace(tzinfo=UTC))


def _closed_figures(tenant: Tenant) -> Table:
    latest = {act.first_day: act.figures for act in tenant.decisions.of(ReportedPeriod) if act.kind == "close"}
    measures = dict.fromkeys(("total", "denominator", "metric_value", "target"), Decimal)
    return Table(
        {
            "month_start_date": date,
            **dict.fromkeys(ClosedFigure._fields, str),
            **measures,
            "record_count": int,
            "meets_target": bool,
        },
        [{"month_start_date": month, **figure._asdict()} for month, figures in latest.items() for figure in figures],
    )


def _causes(tenant: Tenant, plan: Plan, before: InputVersions, versions: InputVersions) -> Iterator[Record]:
    """Whatever has arrived since the last publication. dbt picks those that can reach each figure."""
    for feed, manifests in plan.landed.items():
        arrived = [manifest for manifest in manifests if manifest.batch_id > int(before.get(feed.name, 0))]
        if arrived and feed is not FIGURES:
            yield {"feed": feed.name, "first_batch_id": arrived[0].batch_id, "cause": _describe(arrived)}
    was, now = (int(each.get(ROSTER.name, 0)) for each in (before, versions))
    if now != was:
        # Withdrawing the roster's last batch takes it back, and leaves no row to show whose it changed.
        yield {"feed": ROSTER.name, "first_batch_id": was + 1 if now > was else 0, "cause": f"roster batch {now}"}
    others = []
    for decision in tenant.decisions.all()[int(before.get("decisions", 0)) :]:
        match decision.act:
            case Withdrawal(feed=name, is_whole_feed=True):
                others.append(f"every batch of {name} withdrawn")
            case Withdrawal(feed=name, batch_ids=[first, *_]):
                others.append(f"{name} batch {first} withdrawn")
            case Archive(feed=name, before=day):
                others.append(f"{name} archived before {day}")
            case Unarchive(feed=name):
                others.append(f"an archive of {name} undone")
            case Erasure():
                others.append("a customer erased")
    others += [f"new {name}" for name in ("settings", "release") if versions[name] != before.get(name)]
    yield from ({"feed": None, "first_batch_id": None, "cause": cause} for cause in dict.fromkeys(others))


def _describe(batches: list[Manifest]) -> str:
    first, last = batches[0], batches[-1]
    numbers = f"batch {first.batch_id}" if first is last else f"batches {first.batch_id} to {last.batch_id}"
    sources = list(dict.fromkeys(part.source for manifest in batches for part in manifest.parts))
    return f"{first.feed} {numbers}" + (f" ({', '.join(sources)})" if len(sources) <= MOST_NAMED_FILES else "")
