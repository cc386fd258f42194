"""xo-data review: write one week's or month's page."""

from datetime import datetime
from pathlib import Path

import click

from xo_data_dagster.cli.options import DAY, client_option, load_home
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.period import Kind
from xo_data_dagster.review.writing import write_review
from xo_data_dagster.tenants.tenant import Tenant

MONTH, LAST = click.DateTime(["%Y-%m"]), "last"


@click.command(epilog="Example: xo-data review --client wbp --week 2026-03-09 --out review.html")
@client_option
@click.option("--week", "day", type=DAY, help="Any day of the week. By default, the last whole week.")
@click.option(
    "--month",
    is_flag=False,
    flag_value=LAST,
    metavar="[YYYY-MM]",
    help="A month instead. With no value, the last whole month.",
)
@click.option("--for-client", is_flag=True, help="Leave out agents, team leads and the fix list.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="Write this file and change nothing else. By default the page is filed in the home, as the week's review.",
)
def review(code: str, day: datetime | None, month: str | None, for_client: bool, out: Path | None) -> None:
    if day and month is not None:
        raise click.UsageError("Give --week or --month, not both.")
    kind: Kind = "week" if month is None else "month"
    if month not in (None, LAST):
        day = MONTH(month)
    home = load_home()
    home.client(code)
    written = write_review(Tenant.of(home, code), day.date() if day else None, for_client, out, kind)
    if not written.figures.totals:
        click.echo(f"No work is recorded for {written.figures.period.title}. --{kind} names another.", err=True)
    for note in filter(None, [caveat(written.figures), written.effect]):
        click.echo(note, err=True)
    # Only the path goes to standard output, so that a script can open or send it.
    click.echo(written.path)
