"""xo-data run: from the sources to published Gold."""

from datetime import datetime

import click

from xo_data_dagster.cli.jobs import run_days
from xo_data_dagster.cli.options import DAY, client_option, load_home
from xo_data_dagster.demo import serve_if_simulated


@click.command(epilog="Example: xo-data run --client wbp --from 2026-03-02 --to 2026-03-15")
@client_option
@click.option("--from", "first_day", type=DAY, help="The first day. By default, the first that is missing.")
@click.option("--to", "last_day", type=DAY, help="The last day, included. By default, today.")
def run(code: str, first_day: datetime | None, last_day: datetime | None) -> None:
    home = load_home()
    serve_if_simulated(home.root)
    run_days(home, code, first_day.date() if first_day else None, last_day.date() if last_day else None)
