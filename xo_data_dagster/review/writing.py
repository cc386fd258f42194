"""Writes a review. The command and the asset both come through here."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.week import Week, monday_of, read_week
from xo_data_dagster.run.publish.journal import record_reported_period
from xo_data_dagster.tenants.tenant import Tenant

EARLIEST_DAY = date(2000, 1, 1)


@dataclass(frozen=True)
class Review:
    week: Week
    path: Path


def write_review(
    tenant: Tenant, day: date | None = None, is_for_client: bool = False, out: Path | None = None
) -> Review:
    """Reviews the week that holds the day, or else the last whole one."""
    # matplotlib is slow to import, and Dagster loads this module with every run and tick.
    from xo_data_dagster.review.page import render

    monday = monday_of(day or tenant.today - timedelta(weeks=1))
    if not EARLIEST_DAY <= monday <= tenant.today:
        raise XoDataError(f"There is no week of {monday} to review. Name a day from 2000 to today, {tenant.today}.")
    week = read_week(tenant, monday, is_for_client)
    path = out or tenant.home.root / "reviews" / tenant.code / f"{monday}{'-client' if is_for_client else ''}.html"
    page = render(week)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8")
    # A week that is still running is bound to change.
    if (sunday := monday + timedelta(days=6)) < tenant.today:
        record_reported_period(tenant, "review", Window(monday, sunday))
    return Review(week, path)
