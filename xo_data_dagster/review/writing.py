"""Writes a review. The command and the asset both come through here."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.document import save
from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.period import Kind, Period
from xo_data_dagster.review.reading import read_figures
from xo_data_dagster.run.filed_pages import pages_folder
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster.tenants.tenant import Tenant

EARLIEST_DAY = date(2000, 1, 1)


@dataclass(frozen=True)
class Review:
    figures: Figures
    path: Path
    # What this did to the record of reviews, if it could have done anything.
    effect: str | None = None


def period_to_review(tenant: Tenant, kind: Kind, day: date | None = None) -> Period:
    """The one that holds the day, or else the last whole one."""
    period = Period.holding(kind, day) if day else Period.holding(kind, tenant.today).previous
    if not EARLIEST_DAY <= period.first_day <= tenant.today:
        raise XoDataError(f"There is no {kind} of {period.key} to review. Name one from 2000 to today, {tenant.today}.")
    return period


def write_review(
    tenant: Tenant, day: date | None = None, is_for_client: bool = False, out: Path | None = None, kind: Kind = "week"
) -> Review:
    # matplotlib is slow to import, and Dagster loads this module with every run and tick.
    from xo_data_dagster.review.page import render

    period = period_to_review(tenant, kind, day)
    figures = read_figures(tenant, period, is_for_client)
    ours, clients = (pages_folder(tenant) / f"{period.key}{form}.html" for form in ("", "-client"))
    path = out or (clients if is_for_client else ours)
    save(render(figures, datetime.now(ZoneInfo(tenant.timezone))), path)
    # A running week is bound to change, a copy elsewhere is not the page on file, and a month is marked by `close`.
    if out or period.last_day >= tenant.today or kind == "month":
        return Review(figures, path)
    # The restatement alert is about the page that the client was given, so it lasts until that one is rewritten.
    if not is_for_client and clients.exists():
        return Review(figures, path, f"The client's page stays as it was, in {clients}. --for-client writes it again.")
    record_reported_period(tenant, "review", period.window)
    note = "The week is marked as reviewed, so a run will warn if these figures move. To look without that, use --out."
    return Review(figures, path, note)
