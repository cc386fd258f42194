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
    # What this did to the record of reviews, if it could have done anything.
    effect: str | None = None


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
    ours, clients = (tenant.home.root / "reviews" / tenant.code / f"{monday}{form}.html" for form in ("", "-client"))
    path = out or (clients if is_for_client else ours)
    page = render(week)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8")
    # A week that is still running is bound to change, and a copy elsewhere is not the page that is on file.
    if out or week.sunday >= tenant.today:
        return Review(week, path)
    # The restatement alert is about the page that the client was given, so it lasts until that one is rewritten.
    if not is_for_client and clients.exists():
        return Review(week, path, f"The client's page stays as it was, in {clients}. --for-client writes it again.")
    record_reported_period(tenant, "review", Window(monday, week.sunday))
    return Review(week, path, "The week counts as reviewed on these figures. With --out, it would not.")
