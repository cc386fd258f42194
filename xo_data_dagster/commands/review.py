"""xo-data review: write one week's page."""

from datetime import date
from pathlib import Path

import click

from xo_data_dagster.config.home import Home
from xo_data_dagster.review.findings import caveat
from xo_data_dagster.review.writing import write_review
from xo_data_dagster.tenants.tenant import Tenant


def review(home: Home, code: str, day: date | None, is_for_client: bool, out: Path | None) -> None:
    """Only the path goes to standard output, so that a script can open or send it."""
    home.client(code)
    written = write_review(Tenant.of(home, code), day, is_for_client, out)
    if not written.week.totals:
        click.echo(f"No work is recorded for {written.week.title}. --week names another.", err=True)
    if warning := caveat(written.week):
        click.echo(warning, err=True)
    click.echo(written.path)
