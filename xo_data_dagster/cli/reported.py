"""xo-data reported: the figures as they were once published."""

from datetime import datetime

import click

from xo_data_dagster.cli.options import DAY, client_option, csv_option, load_home
from xo_data_dagster.cli.results import print_result
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.readers.source import Window
from xo_data_dagster.review.reported import read_reported
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog="Example: xo-data reported --client wbp --on 2026-04-02 --from 2026-03-01 --to 2026-03-31")
@client_option
@click.option("--on", "day", type=DAY, required=True, help="As Gold stood at the end of this day.")
@click.option("--from", "first_day", type=DAY, required=True)
@click.option("--to", "last_day", type=DAY, required=True)
@click.option("--by", type=click.Choice(["client", "channel", "agent", "topic"]), default="client", show_default=True)
@csv_option
def reported(code: str, day: datetime, first_day: datetime, last_day: datetime, by: str, as_csv: bool) -> None:
    home = load_home()
    if first_day > last_day:
        raise XoDataError(f"--from {first_day.date()} is after --to {last_day.date()}. Swap them.")
    days = Window(first_day.date(), last_day.date())
    home.client(code)
    print_result(read_reported(Tenant.of(home, code), day.date(), days, by), as_csv)
